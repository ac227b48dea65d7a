#include "core/progress/practice_time.h"

namespace classmate {

void recordPracticeMinute(const LearnerRecord& learner) {
    const QDateTime now = learner.now();
    const QDateTime minute = now.addSecs(-now.time().second());
    if (learner.log(Activity::Kind::minute, minute).empty()) {
        learner.add({learner.logged({minute, Activity::Kind::minute, "", 1})});
    }
}

std::map<QDate, int> practiceMinutesOf(const LearnerRecord& learner) {
    std::map<QDate, int> days;
    for (const auto& row :
         learner.select("WITH done AS (SELECT * FROM (SELECT profile, time, kind FROM activity "
                        "UNION ALL SELECT profile, date, 'puzzle' FROM puzzle_tries) WHERE profile = ?) "
                        "SELECT substr(time, 1, 10), sum(kind = ?) FROM done WHERE kind <> ? GROUP BY 1",
                        {codeOf(Activity::Kind::minute), codeOf(Activity::Kind::welcome)})) {
        if (const QDate day = dateIn(row[0]); day.isValid()) {
            days[day] = row[1].toInt();
        }
    }
    return days;
}

QDate lastPracticeOf(const LearnerRecord& learner) {
    return dateIn(
        learner
            .select(
                "SELECT max((SELECT ifnull(max(time), '') FROM activity WHERE profile = ? AND kind <> ?), "
                "(SELECT ifnull(max(date), '') FROM puzzle_tries WHERE profile = ?))",
                {codeOf(Activity::Kind::welcome), learner.profile()})
            .at(0)
            .at(0));
}

} // namespace classmate
