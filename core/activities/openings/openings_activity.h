#pragma once

#include "core/activities/destination.h"
#include "core/activities/openings/opening_drill.h"
#include "core/activities/openings/own_openings.h"
#include "core/activities/openings/repertoire_check.h"
#include "core/activities/openings/repertoire_exchange.h"

namespace classmate {

/// The Openings page: it keeps the check, the departures and the count of what is due in step with the
/// editor. Nothing is searched while the lines are out of view.
class OpeningsActivity : public QObject {
    Q_OBJECT

public:
    OpeningsActivity(const DataFolder& folder, Repertoires& repertoires, const Profiles& profiles,
                     const Environment& environment);

    /// Only the view that came last can end it, because a window closes after the one that replaces it has
    /// opened.
    void setInView(bool isInView, const QObject* view = nullptr);
    /// Turns to this page, at the position where something can be done about it.
    void showDeparture(Color side, const Departure& departure);
    [[nodiscard]] Notice::Offer offerToShow(Color side, const Departure& departure);
    /// Adds to the card at the end of a game where it left the repertoire, and a way there. Nobody
    /// chose the first `givenPlies`.
    [[nodiscard]] Notice withDeparture(Notice notice, Color side, const History& game,
                                       std::size_t givenPlies);
    /// It stays until the line changes.
    void tell(std::optional<Notice> news);

    [[nodiscard]] RepertoireEditor& editor() { return editor_; }
    [[nodiscard]] RepertoireExchange& exchange() { return exchange_; }
    [[nodiscard]] const RepertoireCheck& check() const { return check_; }
    [[nodiscard]] RecentDepartures& departures() { return departures_; }
    [[nodiscard]] OpeningDrill& drill() { return drill_; }
    /// Of the editor's board.
    [[nodiscard]] MoveInput& input() { return input_; }
    [[nodiscard]] const std::optional<Notice>& news() const { return news_; }

    /// Of the editor's repertoire.
    struct Cards {
        int all = 0;
        int due = 0;
        /// When the first that is not due yet will be.
        QDate next;
    };
    [[nodiscard]] const Cards& cards() const { return cards_; }

signals:
    void changed();
    void wanted(const classmate::Destination& destination);

private:
    void followEditor();
    void followView();
    void countCards();

    Repertoires& repertoires_;
    const Profiles& profiles_;
    RepertoireEditor editor_;
    RepertoireExchange exchange_;
    RepertoireCheck check_;
    RecentDepartures departures_;
    OpeningDrill drill_;
    MoveInput input_;
    std::optional<Notice> news_;
    Cards cards_;
    /// The one that the cards and the departures are for.
    SharedRepertoire followed_;
    const QObject* view_ = nullptr;
    bool isInView_ = false;
};

} // namespace classmate
