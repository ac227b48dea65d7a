#include "ui/pages/today/side_cards.h"

#include "core/progress/mastery.h"
#include "core/session/guidance.h"
#include "ui/access/roles.h"
#include "ui/pages/layouts.h"
#include "ui/pages/share_bar.h"
#include "ui/pages/today/today_page.h"
#include "ui/theme/controls.h"
#include "ui/theme/scale.h"
#include "ui/theme/wrapping_row.h"

#include <QLabel>
#include <QPushButton>

namespace classmate {

namespace {

std::vector<Skill> skillsToShow(const BySkill<Mastery>& mastery, std::size_t most) {
    std::vector<Skill> skills;
    std::ranges::copy_if(allSkills, std::back_inserter(skills),
                         [&](Skill skill) { return mastery[skill].lastPractised.isValid(); });
    std::ranges::sort(skills, std::greater(),
                      [&](Skill skill) { return std::pair(mastery[skill].lastPractised, skill); });
    const auto weakest =
        std::ranges::min_element(skills, {}, [&](Skill skill) { return mastery[skill].level; });
    if (weakest != skills.end() && mastery[*weakest].stage == Mastery::Stage::needsWork) {
        std::rotate(skills.begin(), weakest, weakest + 1);
    }
    skills.resize(std::min(skills.size(), most));
    return skills;
}

QVBoxLayout* fillCard(QFrame& card, Cell heading) {
    auto* layout = lineUp<QVBoxLayout>({heading}, 6);
    layout->setContentsMargins(18, 14, 18, 18);
    card.setLayout(layout);
    return layout;
}

} // namespace

QFrame* makeSkillsCard(Session& session, const Theme& theme, std::size_t mostSkills) {
    QPushButton* all = makeButton("allSkills", TodayPage::tr("See all"), "link");
    onClick(all, [&session] { session.go(Page::progress); });
    QFrame* card = makeCard();
    QVBoxLayout* layout = fillCard(
        *card, {lineUp<WrappingRow>({{makeLabel("title", TodayPage::tr("Your skills")), 1}, {all}}, 8)});

    const BySkill<Mastery> mastery = masteryOf(session.profiles().record());
    const std::vector<Skill> skills = skillsToShow(mastery, mostSkills);
    for (const Skill skill : skills) {
        layout->addSpacing(4);
        layout->addLayout(lineUp<WrappingRow>(
            {{makeParagraph("name", nameOf(skill)), 1}, {makeLabel("note", nameOf(mastery[skill].stage))}},
            8));
        layout->addWidget(
            new ShareBar(theme, {{qRound(mastery[skill].level * 100), colorOf(mastery[skill].stage)}}, 100));
    }
    if (skills.empty()) {
        layout->addWidget(makeParagraph("aside", TodayPage::tr("They will show here as you practise.")));
    }
    layout->addStretch();
    return card;
}

QFrame* makeStartCard(Session& session, bool isWelcoming) {
    QFrame* card = makeCard();
    QVBoxLayout* layout =
        fillCard(*card, {makeParagraph("title", isWelcoming ? TodayPage::tr("Not new to chess?")
                                                            : TodayPage::tr("Too easy, or too hard?"))});
    const auto add = [layout](const char* name, const QString& label, const std::function<void()>& action) {
        QPushButton* button = makeWrappingButton(name, "big");
        button->setText(label);
        onClick(button, action);
        layout->addWidget(button);
    };
    layout->addWidget(makeParagraph(
        "aside", isWelcoming ? TodayPage::tr("This only picks where you start. Every lesson is open to you.")
                             : TodayPage::tr("A dozen puzzles show where your plan should start.")));
    layout->addSpacing(4);
    if (isWelcoming) {
        add("knowsMoves", TodayPage::tr("I know the moves"),
            [&session] { answerWelcome(session, Experience::knowsMoves); });
        add("hasPlayed", TodayPage::tr("I have played before"),
            [&session] { answerWelcome(session, Experience::hasPlayed); });
    }
    add("findMyLevel", TodayPage::tr("Find my level"), [&session] { session.go(ToPlacement{}); });
    layout->addStretch();
    return card;
}

} // namespace classmate
