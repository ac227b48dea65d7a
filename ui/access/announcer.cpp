#include "ui/access/announcer.h"

#include "ui/access/roles.h"

namespace classmate {
namespace {

/// What is left of a text of several sentences, if it opens with some that have been said.
QString restOf(QString text, const QStringList& said) {
    for (const QString& sentence : said) {
        if (text == sentence || (sentence.endsWith('.') && text.startsWith(sentence + ' '))) {
            text = text.mid(sentence.size() + 1);
        }
    }
    return text;
}

} // namespace

Announcer::Announcer(QWidget& window) : QObject(&window), window_(window) {
    // A change of focus makes a screen reader break off, so the message waits until that is over.
    pause_.setInterval(80);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Announcer::flush);
}

void Announcer::say(const QWidget& source, const QStringList& sentences, Part part,
                    const QStringList& known) {
    auto* announcer = source.window()->findChild<Announcer*>(QString(), Qt::FindDirectChildrenOnly);
    if (!announcer) {
        return;
    }
    // Moves add up, but any other text takes the place of the one before.
    QStringList unsaid;
    std::erase_if(announcer->waiting_, [&](const Entry& entry) {
        const bool givesWay = entry.source == &source && entry.part == part &&
                              (part != Part::board || entry.sentences == sentences);
        unsaid += givesWay ? entry.sentences : QStringList();
        return givesWay;
    });
    QStringList news = sentences;
    news.removeIf([&](const QString& each) { return known.contains(each) && !unsaid.contains(each); });
    announcer->waiting_.insert(std::ranges::upper_bound(announcer->waiting_, part, {}, &Entry::part),
                               {&source, news, part});
    if (!announcer->pause_.isActive()) {
        announcer->pause_.start();
    }
}

void Announcer::sayAgain() {
    speak(last_);
}

void Announcer::flush() {
    QStringList sentences;
    for (const Entry& entry : std::exchange(waiting_, {})) {
        // The card often tells of the move that the board has just told of.
        const QStringList earlier = entry.part == Part::board ? QStringList() : sentences;
        if (entry.source && entry.source->isVisible()) {
            for (const QString& each : entry.sentences) {
                sentences << restOf(each, earlier);
            }
        }
    }
    speak(joinSentences(sentences));
}

void Announcer::speak(const QString& message) {
    if (message.isEmpty()) {
        return;
    }
    last_ = message;
    emit said(message);
    if (!QAccessible::isActive()) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&window_, message);
    QAccessible::updateAccessibility(&event);
#else
    // Older Qt forwards neither announcements nor alerts to AT-SPI, but Orca reads a notification when it
    // appears. Each has an object of its own, because Orca may ask for its name after the next has come.
    constexpr qsizetype kept = 8;
    auto* notification = new QWidget;
    setAccessibleRole(*notification, QAccessible::Notification);
    notification->setAccessibleName(message);
    notification->setAttribute(Qt::WA_TransparentForMouseEvents);
    notification->setParent(&window_);
    notification->setGeometry(0, 0, 1, 1);
    notification->show();
    notifications_ << notification;
    if (notifications_.size() > kept) {
        delete notifications_.takeFirst();
    }
#endif
}

QString joinSentences(const QStringList& sentences) {
    QStringList whole;
    for (const QString& each : sentences) {
        if (const QString sentence = each.simplified(); !sentence.isEmpty()) {
            whole << (QStringView(u".!?…:").contains(sentence.back()) ? sentence : sentence + '.');
        }
    }
    return whole.join(' ');
}

} // namespace classmate
