#include "ui/pages/openings/finding_cards.h"

#include "core/activities/openings/opening_notices.h"
#include "core/wording/comments.h"

namespace classmate {

FindingCard::FindingCard(const Theme& theme, const char* name, const QString& title)
    : rows_(new FindingRows(theme, name, title)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 10, 8, 8);
    layout->setSpacing(4);
    layout->addLayout(indented(makeParagraph("name", title)));
    layout->addLayout(indented(remark_));
    layout->addWidget(rows_, 1);
    layout->addStretch();
    connect(rows_, &MenuRows::rowChosen, this, &FindingCard::done);
}

void FindingCard::show(const QString& remark, std::vector<FindingRows::Finding> findings) {
    remark_->setText(remark);
    remark_->setVisible(!remark.isEmpty());
    rows_->setVisible(!findings.empty());
    rows_->show(std::move(findings));
}

ToDoCard::ToDoCard(OpeningsActivity& openings, const Theme& theme)
    : FindingCard(theme, "toDo", tr("What your repertoire still needs")), openings_(openings) {
    connect(&openings.check(), &RepertoireCheck::found, this, &ToDoCard::refresh);
    refresh();
}

void ToDoCard::refresh() {
    constexpr std::size_t mostGapsShown = 30;
    const RepertoireCheck& check = openings_.check();
    const auto goTo = [this](const History& line) { return [this, line] { openings_.editor().goTo(line); }; };
    std::vector<FindingRows::Finding> findings;
    for (const RepertoireCheck::Fault& fault : check.faults()) {
        findings.push_back(
            {nameOfLine(fault.line), explainComment(fault.comment).title, goTo(fault.line), true});
    }
    for (const Gap& gap : std::span(check.gaps()).first(std::min(check.gaps().size(), mostGapsShown))) {
        findings.push_back({nameOfLine(gap.line), describe(gap), goTo(gap.line)});
    }
    show(remark(), std::move(findings));
}

QString ToDoCard::remark() const {
    const RepertoireCheck& check = openings_.check();
    if (!check.knowsGaps()) {
        return tr("One moment…");
    }
    if (!check.faults().empty()) {
        const QString faults = tr("I think that each line with a question mark ends in a mistake.");
        return check.gaps().empty()
                   ? faults
                   : faults + ' ' + tr("The others end in a likely reply that you have no answer to yet.");
    }
    if (!check.gaps().empty()) {
        return tr("These replies are likely at your level, and you have no answer to them yet.");
    }
    return openings_.editor().repertoire()->isEmpty() ? tr("Make your first move on the board.")
                                                      : tr("You have an answer to every likely reply.");
}

DeparturesCard::DeparturesCard(OpeningsActivity& openings, const Theme& theme)
    : FindingCard(theme, "departures", tr("Where your last games left your repertoire")),
      openings_(openings) {
    connect(&openings.departures(), &RecentDepartures::changed, this, &DeparturesCard::refresh);
    refresh();
}

void DeparturesCard::refresh() {
    std::vector<FindingRows::Finding> findings;
    for (const GameDeparture& game : openings_.departures().all()) {
        QStringList title{tr("Against %1").arg(game.opponent),
                          QLocale().toString(game.date, QLocale::ShortFormat)};
        title.removeAll(QString());
        findings.push_back({title.join(" · "), describe(game.departure),
                            openings_.offerToShow(game.side, game.departure).accept,
                            game.departure.kind == Departure::Kind::byLearner});
    }
    const QString remark = findings.empty() ? tr("There is no such game yet.") : QString();
    show(remark, std::move(findings));
}

} // namespace classmate
