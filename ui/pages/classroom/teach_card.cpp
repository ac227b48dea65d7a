#include "ui/pages/classroom/teach_card.h"

#include "ui/pages/classroom/faces.h"
#include "ui/pages/layouts.h"
#include "ui/pages/progress/example_board.h"
#include "ui/theme/art.h"
#include "ui/theme/controls.h"

namespace classmate {

TeachCard::TeachCard(const PageContext& context)
    : session_(context.session), activity_(session_.classroom()), owl_(new OwlPicture(116, Mood::thinking)),
      title_(makeParagraph("pageTitle")), reason_(makeLabel("task")), faces_(new Faces(32)),
      lesson_(makeButton("openTheLesson", tr("Open the lesson"), "soft")),
      mistakes_(makeButton("seeTheirMistakes", tr("See their mistakes"))) {
    setRole(*this, "banner");
    title_->setObjectName("teachNext");
    reason_->setObjectName("teachReason");
    setIcon(*lesson_, Icon::learn);
    auto* words = lineUp<QVBoxLayout>({{},
                                       {title_},
                                       {lineUp<WrappingRow>({{reason_}, {faces_, 1}}, 10)},
                                       {lineUp<WrappingRow>({{lesson_}, {mistakes_}, {nullptr, 1}}, 10)},
                                       {}},
                                      8);
    auto* layout = lineUp<QHBoxLayout>({{owl_}, {words, 1}}, 20);
    layout->setContentsMargins(18, 12, 14, 12);
    setLayout(layout);
    onClick(lesson_, [this] {
        if (const auto& advice = activity_.table().teachNext) {
            session_.go(ToLesson{advice->lesson});
        }
    });
    onClick(mistakes_, [this] { session_.go(ClassView::mistakes); });
    connect(&activity_, &ClassActivity::changed, this, &TeachCard::refresh);
}

void TeachCard::refresh() {
    const ClassTable& table = activity_.table();
    const std::optional<TeachNext>& advice = table.teachNext;
    if (advice && !table.isComplete()) {
        return;
    }
    if (advice) {
        title_->setText(titleOf(*advice));
        reason_->setText(reasonFor(*advice, static_cast<int>(table.rows.size())));
    } else {
        title_->setText(table.isComplete() ? tr("Nobody is stuck") : tr("One moment…"));
        reason_->setText(table.isComplete() ? tr("Everyone has had every lesson.") : QString());
    }
    faces_->setLearners(advice ? advice->learners : std::vector<Profile>());
    faces_->setVisible(advice.has_value());
    lesson_->setVisible(advice && !advice->lesson.isEmpty());
    showExample(activity_.mistakes(1));
    mistakes_->setVisible(board_ != nullptr);
}

void TeachCard::showExample(const std::vector<ClassMistake>& mistakes) {
    if (std::exchange(shown_, mistakes) == mistakes) {
        return;
    }
    delete std::exchange(board_, nullptr);
    if (!mistakes.empty()) {
        board_ = dressed(new ExampleBoard(mistakes.front().example, {}), "teachExample", "link");
        board_->setAccessibleName(tr("A position in which %1 went wrong").arg(mistakes.front().learner.name));
        board_->setToolTip("<p>" + board_->accessibleName().toHtmlEscaped() + "</p>");
        board_->setFocusPolicy(Qt::NoFocus);
        onClick(board_, [this] { mistakes_->click(); });
        layout()->addWidget(board_);
    }
}

void TeachCard::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int widthForAll = 700;
    const bool isWide = width() >= Scale::of(*this).text(widthForAll);
    owl_->setVisible(isWide);
    setRole(*title_, isWide ? "pageTitle" : "heading");
}

} // namespace classmate
