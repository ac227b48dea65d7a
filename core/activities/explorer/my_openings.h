#pragma once

#include "core/activities/explorer/library_watch.h"
#include "core/library/own_openings.h"

namespace classmate {

/// The openings of the learner's own games with one colour, and which of them goes worst.
class MyOpenings : public QObject {
    Q_OBJECT

public:
    MyOpenings(const DataFolder& folder, const Profiles& profiles);

    void setColor(Color color);

    /// It counts only while this is active, which `MyOpeningsCard` sees to.
    [[nodiscard]] LibraryWatch& watch() { return watch_; }
    [[nodiscard]] Color color() const { return color_; }
    /// The commonest first.
    [[nodiscard]] const std::vector<OwnOpening>& openings() const { return openings_[color_]; }
    /// Its place among those.
    [[nodiscard]] std::optional<std::size_t> worst() const { return worstAmong(openings(), color_); }
    /// In whole sentences: the opening that scores worst, or why none is named.
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] bool isUpToDate() const { return isCounted_ && !watch_.isLooking(); }

signals:
    void changed();

private:
    void count();

    LibraryWatch watch_;
    Color color_ = Color::white;
    ByColor<std::vector<OwnOpening>> openings_;
    bool isCounted_ = false;
    /// Whether the count had every game to go by.
    bool isWhole_ = false;
    QString failure_;
    Worker counter_;
};

/// The learner's share of the points, such as "45%".
QString shareOfPoints(const OwnOpening& opening, Color side);

} // namespace classmate
