#pragma once

#include <QLabel>

namespace classmate {

/// What a widget says. It is announced when it changes, and when the widget comes into sight.
class LiveText : public QObject {
    Q_OBJECT

public:
    explicit LiveText(QWidget& owner);

    void set(const QStringList& sentences);
    /// The same, but only the sentences that are new are announced.
    void amend(const QStringList& sentences);
    /// For when the same answer is given to a new try.
    void repeat();

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& owner_;
    QStringList sentences_;
};

/// Has the label's text announced whenever it is another. Labels for errors and alerts need not ask.
void makeLive(QLabel& label, bool live = true);

/// Looks after those labels. It must see each event of theirs.
void followLiveLabel(QLabel& label, const QEvent& event);

} // namespace classmate
