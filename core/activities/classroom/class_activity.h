#pragma once

#include "core/activities/classroom/learner_visit.h"
#include "core/standings/columns.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace classmate {

/// How the class is getting on. The records can be read only on the window's thread, so a large class is
/// worked through in short turns, and a learner's figures are kept until their record or the day changes.
class ClassActivity : public QObject {
    Q_OBJECT

public:
    ClassActivity(ProgressStore& store, Profiles& profiles, const DataFolder& folder);

    /// Works out the figures between other events, so that the page has them when it is opened.
    void prepare() { nextTurn_.start(); }
    /// The table is kept up to date only while a view watches.
    void setWatched(bool isWatched);
    /// Brings all of it up to date, however long that takes.
    const ClassTable& wholeTable();
    /// The same column again reverses the order.
    void sortBy(ClassColumn column);

    [[nodiscard]] const ClassTable& table() const { return table_; }
    [[nodiscard]] ClassOrder order() const { return order_; }
    /// In the skill that is to be taught next, by those who miss it.
    [[nodiscard]] std::vector<ClassMistake> mistakes(std::size_t most) const;
    [[nodiscard]] LearnerVisit& visit() { return visit_; }

signals:
    void changed();

private:
    struct KeptStanding {
        qint64 revision = 0;
        QDate day;
        LearnerStanding standing;
    };

    void refresh(QDeadlineTimer deadline);
    void listLearners();
    [[nodiscard]] bool addStandings(QDeadlineTimer deadline);

    ProgressStore& store_;
    Profiles& profiles_;
    ClassTable table_;
    ClassOrder order_;
    QHash<QString, KeptStanding> kept_;
    bool isWatched_ = false;
    bool isListOutdated_ = true;
    QTimer nextTurn_;
    LearnerVisit visit_;
};

} // namespace classmate
