#pragma once

#include "core/activities/games/review_activity.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace classmate {

/// The open game's players, date, event, title and result. Each is saved as it is typed.
class DetailsCard : public QWidget {
    Q_OBJECT

public:
    explicit DetailsCard(ReviewActivity& review);

signals:
    /// The keyboard can go back to the board.
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* makeField(Detail detail);
    void showGame();
    void showResult();
    void showRefusals(std::optional<Detail> butFor = {});
    void showProblem(const QString& problem);

    ReviewActivity& review_;
    Table<Detail, QLineEdit*, allDetails.size()> fields_{};
    QComboBox* result_;
    QLabel* problem_;
    QLabel* lockedNote_;
    /// Why a field's text is not saved.
    Table<Detail, QString, allDetails.size()> refusals_;
    std::optional<std::size_t> shownRevision_;
};

} // namespace classmate
