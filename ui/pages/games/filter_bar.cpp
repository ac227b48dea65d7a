#include "ui/pages/games/filter_bar.h"

#include "core/library/game_facts.h"
#include "core/openings/openings.h"
#include "core/players/player_words.h"
#include "core/storage/collections.h"
#include "core/wording/endings.h"
#include "ui/access/commands.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {

FilterBar::FilterBar(LibraryActivity& library, const Environment& environment)
    : library_(library), environment_(environment) {
    search_->setObjectName("searchPlayer");
    search_->setPlaceholderText(tr("Search names, openings, notes or a FEN"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setMaxLength(200);
    search_->setAcceptDrops(false);
    connect(search_, &QLineEdit::textEdited, this,
            [this](const QString& text) { change(setting({}, &GameFilter::search, text).apply); });
    onKeys(*this, Command::find, [this] { search_->setFocus(); });

    whenScaled(*search_, [this](Scale scale) { search_->setMinimumWidth(scale.text(190)); });
    auto* which = new WrappingRow;
    which->addWidget(search_, 2);
    which->addWidget(addList("shelf", tr("Which games"), &FilterBar::shelves), 1);
    which->addWidget(addList("order", tr("Order"), &FilterBar::orders), 1);
    auto* narrowing = new WrappingRow;
    narrowing->addWidget(addList("result", tr("Result"), &FilterBar::results));
    narrowing->addWidget(addList("level", tr("Level"), &FilterBar::levels));
    narrowing->addWidget(addList("opening", tr("Opening"), &FilterBar::openings));
    narrowing->addWidget(addList("date", tr("Date"), &FilterBar::dates));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addLayout(which);
    layout->addLayout(narrowing);
}

QComboBox* FilterBar::addList(const char* name, const QString& description,
                              std::vector<Option> (FilterBar::*makeOptions)() const) {
    QComboBox* box = makeComboBox(name);
    box->setAccessibleName(description);
    connect(box, &QComboBox::activated, this,
            [this, list = lists_.size()](int index) { change(lists_[list].options[index].apply); });
    lists_.push_back({box, makeOptions, {}});
    return box;
}

void FilterBar::change(const std::function<void(GameFilter&)>& apply) {
    GameFilter filter = library_.filter();
    apply(filter);
    library_.setFilter(filter);
}

void FilterBar::refresh() {
    const GameFilter& filter = library_.filter();
    if (search_->text() != filter.search) {
        search_->setText(filter.search);
    }
    for (List& list : lists_) {
        std::vector<Option> options = (this->*list.makeOptions)();
        if (!std::ranges::equal(options, list.options, {}, &Option::label, &Option::label)) {
            list.box->clear();
            for (const Option& option : options) {
                list.box->addItem(option.label);
            }
        }
        list.options = std::move(options);
        const auto current = std::ranges::find_if(list.options, [&filter](const Option& option) {
            GameFilter applied = filter;
            option.apply(applied);
            return applied == filter;
        });
        if (current == list.options.end()) {
            // Its last game has gone, and nothing may narrow the list unseen.
            change(list.options.front().apply);
        }
        list.box->setCurrentIndex(
            current == list.options.end() ? 0 : static_cast<int>(current - list.options.begin()));
    }
}

std::vector<FilterBar::Option> FilterBar::shelves() const {
    using enum GameFilter::Shelf;
    std::vector options{setting(tr("All games"), &GameFilter::shelf, all),
                        setting(tr("Played here"), &GameFilter::shelf, own)};
    if (!library_.names().all().isEmpty()) {
        options.insert(options.begin() + 1, setting(tr("My games"), &GameFilter::shelf, byLearner));
    }
    for (const auto& [id, name] : library_.choices().collections) {
        options.push_back({titleOfCollection(name), [id](GameFilter& filter) {
                               filter.shelf = collection;
                               filter.collection = id;
                           }});
    }
    options.push_back(setting(tr("In the bin"), &GameFilter::shelf, bin));
    return options;
}

std::vector<FilterBar::Option> FilterBar::results() const {
    using enum GameFilter::Verdict;
    constexpr auto field = &GameFilter::verdict;
    return {setting(tr("Any result"), field, any),
            setting(tr("You won"), field, won),
            setting(tr("You lost"), field, lost),
            setting(nameOf(Result::whiteWins), field, whiteWins),
            setting(nameOf(Result::blackWins), field, blackWins),
            setting(nameOf(Result::draw), field, draw),
            setting(nameOf(Result::unfinished), field, unfinished)};
}

std::vector<FilterBar::Option> FilterBar::levels() const {
    std::vector options{setting(tr("Any level"), &GameFilter::level, std::nullopt)};
    for (int level = lowestLevel; level <= highestLevel; ++level) {
        options.push_back(setting(nameOf(OpponentSpec::level(level)), &GameFilter::level, level));
    }
    return options;
}

std::vector<FilterBar::Option> FilterBar::openings() const {
    std::vector options{setting(tr("Any opening"), &GameFilter::opening, QString())};
    for (const QString& opening : library_.choices().openings) {
        options.push_back(setting(nameOfOpening(opening), &GameFilter::opening, opening));
    }
    return options;
}

std::vector<FilterBar::Option> FilterBar::dates() const {
    const QDate today = environment_.date().date();
    const auto lastDays = [&today](const QString& label, int days) {
        return setting(label, &GameFilter::dates,
                       std::pair(dateNumberOf(today.addDays(1 - days)), dateNumberOf(today)));
    };
    std::vector options{setting(tr("Any date"), &GameFilter::dates, std::nullopt), lastDays(tr("Today"), 1),
                        lastDays(tr("The last 7 days"), 7), lastDays(tr("The last 30 days"), 30)};
    for (const int year : library_.choices().years) {
        options.push_back(setting(QString::number(year), &GameFilter::dates,
                                  std::pair(year * 10'000, (year * 10'000) + 9'999)));
    }
    return options;
}

std::vector<FilterBar::Option> FilterBar::orders() const {
    using enum GameFilter::Order;
    constexpr auto field = &GameFilter::order;
    return {setting(tr("Newest first"), field, newest),        setting(tr("Oldest first"), field, oldest),
            setting(tr("Last added first"), field, lastAdded), setting(tr("By White’s name"), field, white),
            setting(tr("By Black’s name"), field, black),      setting(tr("Longest first"), field, longest),
            setting(tr("Shortest first"), field, shortest)};
}

} // namespace classmate
