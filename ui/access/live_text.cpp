#include "ui/access/live_text.h"

#include "ui/access/announcer.h"

#include <QEvent>

namespace classmate {
namespace {

constexpr const char* liveProperty = "live";
constexpr const char* spokenProperty = "spoken";

bool isLive(const QLabel& label) {
    const QString role = label.property("role").toString();
    return role == "error" || role == "alert" || label.property(liveProperty).toBool();
}

} // namespace

LiveText::LiveText(QWidget& owner) : QObject(&owner), owner_(owner) {
    owner.installEventFilter(this);
}

void LiveText::set(const QStringList& sentences) {
    if (std::exchange(sentences_, sentences) != sentences) {
        repeat();
    }
}

void LiveText::amend(const QStringList& sentences) {
    if (const QStringList known = std::exchange(sentences_, sentences); known != sentences) {
        Announcer::say(owner_, sentences_, Announcer::Part::text, known);
    }
}

void LiveText::repeat() {
    Announcer::say(owner_, sentences_, Announcer::Part::text);
}

bool LiveText::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        repeat();
    }
    return false;
}

void makeLive(QLabel& label, bool live) {
    label.setProperty(liveProperty, live);
}

void followLiveLabel(QLabel& label, const QEvent& event) {
    // A label has no signal for a new text, but it is painted with it.
    if (event.type() == QEvent::Paint && isLive(label) && label.property(spokenProperty) != label.text()) {
        label.setProperty(spokenProperty, label.text());
        Announcer::say(label, {label.text()}, Announcer::Part::text);
    } else if (event.type() == QEvent::Hide && !event.spontaneous()) {
        label.setProperty(spokenProperty, {});
    }
}

} // namespace classmate
