#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace classmate {

/// Speaks through the screen reader, for one window. All that one action has to say becomes one message.
class Announcer : public QObject {
    Q_OBJECT

public:
    /// The parts of a message, in the order in which they are said.
    enum class Part : std::uint8_t {
        place,
        board,
        /// Only the newest from each widget is said.
        text,
    };

    explicit Announcer(QWidget& window);

    /// Says nothing if the widget is out of sight by the time that the message is due. The sentences that
    /// are `known` are left out, unless they were still waiting to be said.
    static void say(const QWidget& source, const QStringList& sentences, Part part,
                    const QStringList& known = {});
    void sayAgain();

signals:
    void said(const QString& message);

private:
    struct Entry {
        QPointer<const QWidget> source;
        QStringList sentences;
        Part part;
    };

    void flush();
    void speak(const QString& message);

    QWidget& window_;
    std::vector<Entry> waiting_;
    QTimer pause_;
    QString last_;
    QList<QWidget*> notifications_;
};

/// Gives a full stop to each that ends without one, so that a voice pauses there.
[[nodiscard]] QString joinSentences(const QStringList& sentences);

} // namespace classmate
