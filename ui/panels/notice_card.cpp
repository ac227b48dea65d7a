#include "ui/panels/notice_card.h"

#include "ui/access/announcer.h"
#include "ui/panels/speak_button.h"
#include "ui/theme/controls.h"
#include "ui/theme/scale.h"
#include "ui/theme/wrapping_row.h"

#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTimer>

namespace classmate {

namespace {

/// The game has stopped for it, so it gets a large owl.
bool isAnOccasion(const Notice& notice) {
    using enum Notice::Kind;
    return notice.kind == question || notice.kind == gameOver || notice.kind == celebration;
}

/// For a child who cannot read the button yet.
std::optional<Icon> iconOf(const Notice::Offer& offer) {
    static const QHash<QByteArray, Icon> icons{{"takeBack", Icon::undo},
                                               {"showMe", Icon::eye},
                                               {"playOn", Icon::go},
                                               {"playAgain", Icon::reset},
                                               {"review", Icon::eye}};
    return icons.contains(offer.name) ? std::optional(icons[offer.name]) : std::nullopt;
}

} // namespace

NoticeCard::NoticeCard()
    : speak_(new SpeakButton([this] { return joinSentences({title(), sentence(), aside()}); })),
      badge_(makeLabel("badge")), title_(makeParagraph("title")), sentence_(makeParagraph("task")),
      afterword_(makeParagraph("task")), aside_(makeParagraph("aside")),
      topicLink_(makeWrappingButton("learnMore", "link")), mainButton_(makeWrappingButton("", "primary")),
      offerRow_(new WrappingRow) {
    underOwl_->setSpacing(8);
    underOwl_->addWidget(owl_, 0, Qt::AlignHCenter);
    underOwl_->addStretch();
    underWords_->addStretch();
    auto* words = new QVBoxLayout;
    words->setSpacing(6);
    words->addWidget(badge_, 0, Qt::AlignLeading);
    words->addWidget(title_);
    words->addWidget(sentence_);
    words->addLayout(stepRows_);
    words->addWidget(afterword_);
    words->addWidget(aside_);
    words->addWidget(topicLink_);
    words->addLayout(underWords_);
    words->addStretch();
    auto* head = new QHBoxLayout(head_);
    head->setContentsMargins(16, 16, 16, 14);
    head->setSpacing(20);
    head->addLayout(underOwl_);
    head->addLayout(words, 1);

    offerRow_->setSpacing(10);
    auto* foot = new QVBoxLayout(foot_);
    foot->setContentsMargins(16, 12, 16, 12);
    foot->setSpacing(10);
    foot->addWidget(mainButton_);
    foot->addLayout(offerRow_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(head_, 1);
    layout->addWidget(foot_);

    topicLink_->hide();
    onClick(topicLink_, [this] { emit lessonWanted(QString(notice_.topic->lesson)); });
    showOffer(*mainButton_, nullptr, "");
    whenScaled(*this, [this](Scale /*scale*/) {
        isCrowded_ = false;
        fit();
    });
}

void NoticeCard::setLeastHeight(int height) {
    leastHeight_ = height;
    fit();
}

NoticeCard::Manner NoticeCard::mannerOf(const Notice& notice) {
    using enum Notice::Kind;
    using enum Mood;
    switch (notice.kind) {
    case coach: break;
    case rule: return {tr("Good to know"), "badge", calm, &Colors::sky};
    case refusal: return {tr("Not legal"), "dangerBadge", thinking, &Colors::peach};
    // A question with marks on the board is about a danger.
    case question:
        return notice.explanation.marks.empty() ? Manner{tr("Your choice"), nullptr, thinking, &Colors::sun}
                                                : Manner{tr("Your choice"), nullptr, worried, &Colors::peach};
    case gameOver: return {tr("Game over"), nullptr, calm, &Colors::sky};
    case inaccuracy: return {tr("?! Inaccuracy"), "warningBadge", thinking, &Colors::sun};
    case mistake: return {tr("? Mistake"), "warningBadge", thinking, &Colors::sun};
    case blunder: return {tr("?? Blunder"), "dangerBadge", worried, &Colors::peach};
    case warning: return {tr("Threat"), "warningBadge", worried, &Colors::sun};
    case hint: return {tr("Hint"), "badge", thinking, &Colors::sky};
    case demonstration: return {tr("Not the real game"), "warningBadge", thinking, &Colors::lilac};
    case yourTurn: return {tr("Your turn"), "badge", calm, &Colors::cream};
    case right: return {tr("✓ Well done"), "badge", pleased, &Colors::leaf};
    case wrong: return {tr("Not yet"), "warningBadge", thinking, &Colors::sun};
    case problem: return {tr("Problem"), "dangerBadge", worried, &Colors::peach};
    case celebration: return {tr("✓ Well done"), nullptr, pleased, &Colors::leaf};
    }
    return {tr("Coach"), nullptr, calm, &Colors::cream};
}

void NoticeCard::show(const Notice& notice) {
    const bool isNews = notice.explanation.title != title() || notice.explanation.body() != sentence();
    const bool hasOtherOffers = notice.offers.size() != notice_.offers.size();
    const bool wasCelebrating = notice_.kind == Notice::Kind::celebration;
    notice_ = notice;
    if (isNews || hasOtherOffers) {
        isCrowded_ = false;
        scrollIntoView(*this);
    }
    if (notice.kind != Notice::Kind::celebration) {
        confetti_.stop();
    } else if (isNews || !wasCelebrating) {
        confetti_.start();
    }
    const Manner manner = mannerOf(notice);
    owl_->setMood(manner.mood);
    badge_->setText(notice.heading.isEmpty() ? manner.badge : notice.heading);
    badge_->setVisible(manner.badgeRole != nullptr || !notice.heading.isEmpty());
    setRole(*badge_, manner.badgeRole ? manner.badgeRole : "badge");
    title_->setText(notice.explanation.title);
    sentence_->setText(notice.explanation.sentence);
    sentence_->setVisible(!notice.explanation.sentence.isEmpty());
    afterword_->setText(notice.explanation.afterword);
    afterword_->setVisible(!notice.explanation.afterword.isEmpty());
    aside_->setText(notice.aside);
    aside_->setVisible(!notice.aside.isEmpty());
    topicLink_->setText(notice.topic ? notice.topic->invitation : QString());
    topicLink_->setVisible(notice.topic.has_value());
    setAccessibleName(notice.explanation.text());
    fit();
    announce();
    speak_->follow();
}

void NoticeCard::showEvent(QShowEvent* /*event*/) {
    for (QWidget* outer = parentWidget(); outer != nullptr && viewport_ == nullptr;
         outer = outer->parentWidget()) {
        if (const auto* area = qobject_cast<QScrollArea*>(outer)) {
            viewport_ = area->viewport();
            viewport_->installEventFilter(this);
        }
    }
    fitLater();
}

bool NoticeCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitLater();
    }
    return false;
}

/// Its own width is known only once the column has been laid out.
void NoticeCard::fitLater() {
    QTimer::singleShot(0, this, [this] {
        isCrowded_ = false;
        fit();
        if (isCrowded_) {
            scrollIntoView(*this);
        }
    });
}

void NoticeCard::fit() {
    takeForm(Scale::of(*this).isRoomy && !isCrowded_);
    if (!isCrowded_ && overflows()) {
        isCrowded_ = true;
        takeForm(false);
    }
    // Words that are too many even then run on below the buttons, where they can be scrolled to.
    auto* parts = static_cast<QBoxLayout*>(layout());
    if (const int place = isCrowded_ && overflows() ? 0 : 1; parts->indexOf(foot_) != place) {
        parts->removeWidget(foot_);
        parts->insertWidget(place, foot_);
    }
}

bool NoticeCard::overflows() const {
    if (viewport_ == nullptr || !isVisible() || notice_.offers.empty()) {
        return false;
    }
    for (const QLabel* step : steps_) {
        step->parentWidget()->layout()->activate();
    }
    int needed = 0;
    for (const QWidget* part : {head_, foot_}) {
        part->layout()->activate();
        needed += part->layout()->totalHeightForWidth(width());
    }
    return needed > viewport_->height();
}

void NoticeCard::takeForm(bool isRoomy) {
    const Scale scale = Scale::of(*this);
    const bool isGrand = isRoomy && isAnOccasion(notice_);
    setMinimumHeight(scale.space(isRoomy ? leastHeight_ : leastHeight_ * 2 / 3));
    const int usualSide = isRoomy ? 84 : 52;
    owl_->setSide(isGrand ? 124 : usualSide);
    const char* usualTitle = isRoomy ? "heading" : "title";
    setRole(*title_, isGrand ? "pageTitle" : usualTitle);
    setRole(*sentence_, isRoomy ? "speech" : "task");
    speak_->setShape(isGrand ? SpeakButton::Shape::labelled : SpeakButton::Shape::round);
    if (QBoxLayout* place = isGrand ? underWords_ : underOwl_; place->indexOf(speak_) < 0) {
        (isGrand ? underOwl_ : underWords_)->removeWidget(speak_);
        place->insertWidget(place->count() - 1, speak_, 0, Qt::AlignHCenter);
    }
    showSteps(notice_.explanation.steps);
    showOffers(isRoomy);
}

void NoticeCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(*this);
    const qreal radius = Scale::of(*this).space(12);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, theme.colors().card);
    if (!theme.isPlain()) {
        painter.setClipRect(head_->geometry());
        painter.fillPath(outline, theme.colors().*mannerOf(notice_).ground);
        confetti_.paint(painter, QRect(owl_->mapTo(this, QPoint()), owl_->size()));
        painter.setClipping(false);
    }
    painter.strokePath(outline, QPen(theme.colors().border));
}

void NoticeCard::announce() {
    // The other badges would only be heard at every move.
    const bool isVerdict = notice_.kind != Notice::Kind::coach && notice_.kind != Notice::Kind::yourTurn;
    static const QRegularExpression signs("^[?!✓]+ ");
    QStringList sentences{isVerdict ? badge().remove(signs) : QString(), title(), sentence_->text()};
    for (int number = 0; const QString& step : notice_.explanation.steps) {
        //: Said by a screen reader. %2 is a whole sentence.
        sentences << tr("Step %1: %2").arg(++number).arg(step);
    }
    sentences << afterword_->text() << aside();
    sentences.removeDuplicates();
    QStringList buttons;
    for (const Notice::Offer& offer : notice_.offers) {
        buttons << offer.label;
    }
    if (!buttons.isEmpty()) {
        //: Said by a screen reader. %1 is a list of the buttons' names.
        sentences << tr("Buttons: %1.").arg(buttons.join(", "));
    }
    live_->amend(sentences);
}

void NoticeCard::showSteps(const QStringList& steps) {
    while (std::ssize(steps_) < steps.size()) {
        steps_.push_back(makeParagraph("task"));
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(8);
        layout->addWidget(makeLabel("stepNumber", QString::number(steps_.size())), 0, Qt::AlignTop);
        layout->addWidget(steps_.back(), 1);
        stepRows_->addWidget(row);
    }
    for (int index = 0; index < std::ssize(steps_); ++index) {
        steps_[index]->setText(steps.value(index));
        steps_[index]->parentWidget()->setVisible(index < steps.size());
    }
}

void NoticeCard::showOffers(bool isRoomy) {
    const Notice::Offer* main = nullptr;
    std::vector<const Notice::Offer*> others;
    for (const Notice::Offer& offer : notice_.offers) {
        if (offer.isMain && !main) {
            main = &offer;
        } else {
            others.push_back(&offer);
        }
    }
    while (buttons_.size() < others.size()) {
        buttons_.push_back(makeWrappingButton("", ""));
        offerRow_->addWidget(buttons_.back());
    }
    showOffer(*mainButton_, main, isRoomy ? "bigPrimary" : "primary");
    others.resize(buttons_.size());
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        showOffer(*buttons_[index], others[index], isRoomy ? "big" : "");
    }
    foot_->setHidden(notice_.offers.empty());
}

/// The buttons are reused, because accepting an offer changes the notice while its button is in use.
void NoticeCard::showOffer(QPushButton& button, const Notice::Offer* offer, const char* role) {
    button.setVisible(offer != nullptr);
    button.setObjectName(offer ? offer->name : "");
    disconnect(&button, &QPushButton::clicked, this, nullptr);
    if (offer) {
        setRole(button, role);
        setIcon(button, iconOf(*offer));
        // A lone ampersand would become a shortcut.
        button.setText(QString(offer->label).replace('&', "&&"));
        connect(&button, &QPushButton::clicked, this, [accept = offer->accept] { std::function{accept}(); });
    }
}

} // namespace classmate
