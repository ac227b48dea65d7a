#pragma once

#include "core/activities/notice.h"
#include "ui/access/live_text.h"
#include "ui/theme/art.h"
#include "ui/theme/confetti.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace classmate {

class SpeakButton;

/// The card where the coach speaks: the owl and its words above, and what can be done about them below.
class NoticeCard : public QFrame {
    Q_OBJECT

public:
    NoticeCard();
    void setLeastHeight(int height);

    void show(const Notice& notice);
    /// Has a screen reader say the notice, though it may be the same as before.
    void sayAgain() { live_->repeat(); }

    [[nodiscard]] QString badge() const { return badge_->text(); }
    [[nodiscard]] QString title() const { return title_->text(); }
    /// With its steps and its afterword.
    [[nodiscard]] QString sentence() const { return notice_.explanation.body(); }
    [[nodiscard]] QString aside() const { return aside_->text(); }
    [[nodiscard]] Mood mood() const { return owl_->mood(); }
    [[nodiscard]] const Confetti& confetti() const { return confetti_; }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void lessonWanted(const QString& lesson);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// How the card looks for a kind of notice.
    struct Manner {
        QString badge;
        /// Null if the owl and the title say enough, and the badge is only for a screen reader.
        const char* badgeRole;
        Mood mood;
        QColor Colors::* ground;
    };
    static Manner mannerOf(const Notice& notice);

    /// Takes the first of its forms in which the buttons are in view.
    void fit();
    void fitLater();
    void takeForm(bool isRoomy);
    [[nodiscard]] bool overflows() const;
    void showSteps(const QStringList& steps);
    void showOffers(bool isRoomy);
    void showOffer(QPushButton& button, const Notice::Offer* offer, const char* role);
    void announce();

    Notice notice_{};
    /// What can be seen of the column that it scrolls in, if it does.
    QWidget* viewport_ = nullptr;
    /// It stays so until the words or the room change, since to try the other form takes time.
    bool isCrowded_ = false;
    QWidget* head_ = new QWidget;
    OwlPicture* owl_ = new OwlPicture(0);
    SpeakButton* speak_;
    QLabel* badge_;
    QLabel* title_;
    QLabel* sentence_;
    QLabel* afterword_;
    QLabel* aside_;
    QPushButton* topicLink_;
    QBoxLayout* underOwl_ = new QVBoxLayout;
    QBoxLayout* underWords_ = new QHBoxLayout;
    QBoxLayout* stepRows_ = new QVBoxLayout;
    std::vector<QLabel*> steps_;
    QWidget* foot_ = new QWidget;
    QPushButton* mainButton_;
    QBoxLayout* offerRow_;
    std::vector<QPushButton*> buttons_;
    LiveText* live_ = new LiveText(*this);
    Confetti confetti_{*this};
    /// Enough for most notices, so that the cards below do not jump at every move.
    int leastHeight_ = 210;
};

} // namespace classmate
