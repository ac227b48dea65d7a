#include "core/activities/openings/openings_activity.h"

#include "core/activities/openings/opening_notices.h"

namespace classmate {

OpeningsActivity::OpeningsActivity(const DataFolder& folder, Repertoires& repertoires,
                                   const Profiles& profiles, const Environment& environment)
    : repertoires_(repertoires), profiles_(profiles), editor_(repertoires),
      exchange_(folder, profiles, editor_), departures_(folder, profiles, repertoires),
      drill_(repertoires, profiles, environment), input_([this] { return std::optional(editor_.line()); }) {
    connect(&input_, &MoveInput::moved, this, [this](Move move) {
        input_.cue(cueFor(editor_.line().current(), move));
        editor_.play(move);
    });
    connect(&input_, &MoveInput::remarked, this, &OpeningsActivity::changed);
    connect(&editor_, &RepertoireEditor::moved, this, &OpeningsActivity::followEditor);
    connect(&editor_, &RepertoireEditor::noted, this, [this] { tell({}); });
    connect(&editor_, &RepertoireEditor::overflowed, this, [this] { tell(overflowNotice()); });
    connect(&exchange_, &RepertoireExchange::told, this, [this](const Notice& news) { tell(news); });
    connect(&check_, &RepertoireCheck::found, this, &OpeningsActivity::changed);
    connect(&check_, &RepertoireCheck::judged, this, &OpeningsActivity::changed);
    connect(&profiles, &Profiles::switched, this, [this] { editor_.open(Color::white); });
}

void OpeningsActivity::setInView(bool isInView, const QObject* view) {
    if (!isInView && view != view_) {
        return;
    }
    view_ = view;
    isInView_ = isInView;
    followed_.reset();
    if (!isInView) {
        check_.stop();
    } else if (repertoires_.of(editor_.side()) != editor_.repertoire()) {
        editor_.open(editor_.side(), editor_.line());
    } else {
        followView();
    }
}

void OpeningsActivity::followEditor() {
    news_.reset();
    input_.dropRemark();
    followView();
}

void OpeningsActivity::followView() {
    if (isInView_) {
        const int rating = profiles_.record().strength();
        check_.lookAt(editor_.line(), rating);
        if (std::exchange(followed_, editor_.repertoire()) != editor_.repertoire()) {
            countCards();
            check_.check(followed_, rating);
            departures_.look(editor_.side());
        }
    }
    emit changed();
}

void OpeningsActivity::countCards() {
    const LearnerRecord learner = profiles_.record();
    cards_ = {};
    for (const OpeningCard& card : cardsOf(*editor_.repertoire(), learner)) {
        ++cards_.all;
        if (card.isDueOn(learner.today())) {
            ++cards_.due;
        } else if (!cards_.next.isValid()) {
            cards_.next = card.repetition->due;
        }
    }
}

void OpeningsActivity::showDeparture(Color side, const Departure& departure) {
    History line = departure.before;
    if (line.current().sideToMove() != side) {
        line.play(departure.move);
    }
    drill_.close();
    editor_.open(side, line);
    tell(departureNotice(departure));
    emit wanted(Page::openings);
}

Notice::Offer OpeningsActivity::offerToShow(Color side, const Departure& departure) {
    return {"showDeparture", tr("My repertoire"),
            [this, side, departure] { showDeparture(side, departure); }};
}

Notice OpeningsActivity::withDeparture(Notice notice, Color side, const History& game,
                                       std::size_t givenPlies) {
    if (const auto departure = departureOf(*repertoires_.of(side), game, givenPlies)) {
        notice.aside = (notice.aside + ' ' + describe(*departure)).trimmed();
        notice.offers.push_back(offerToShow(side, *departure));
    }
    return notice;
}

void OpeningsActivity::tell(std::optional<Notice> news) {
    news_ = std::move(news);
    input_.dropRemark();
    emit changed();
}

} // namespace classmate
