#include "ui/pages/classroom/class_overview.h"

#include "ui/pages/classroom/table_card.h"
#include "ui/pages/classroom/tally_card.h"
#include "ui/pages/classroom/teach_card.h"
#include "ui/pages/homework/homework_view.h"
#include "ui/pages/layouts.h"
#include "ui/theme/art.h"
#include "ui/theme/controls.h"

namespace classmate {

ClassOverview::ClassOverview(const PageContext& context)
    : session_(context.session), name_(makeParagraph("pageTitle")), size_(makeLabel("note")),
      welcome_(makeWelcome()), table_(new TableCard(context)) {
    auto* teach = new TeachCard(context);
    auto* tally = new TallyCard(context);
    // Their shares of the width do not depend on what they say.
    for (QWidget* card : std::initializer_list<QWidget*>{teach, tally, table_}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        forLearners_ << card;
    }
    auto* layout = lineUp<QVBoxLayout>(
        {{makeHead()}, {welcome_, 1}, {lineUp<QHBoxLayout>({{teach, 13}, {tally, 6}}, 14)}, {table_, 1}}, 12);
    layout->setContentsMargins(22, 14, 22, 14);
    QWidget* page = widgetOf(layout);
    setRole(*page, "plain");
    setWidget(page);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Class"));
    connect(&session_.classroom(), &ClassActivity::changed, this, &ClassOverview::refresh);
}

QLayout* ClassOverview::makeHead() {
    name_->setObjectName("className");
    auto* head = lineUp<WrappingRow>({{widgetOf(lineUp<QVBoxLayout>({{name_}, {size_}}, 0)), 1}}, 8);
    const auto add = [head](const char* name, const QString& text, Icon icon,
                            const std::function<void()>& action) {
        QPushButton* button = makeButton(name, text);
        setIcon(*button, icon);
        onClick(button, action);
        head->addWidget(button, 0, Qt::AlignVCenter);
        return button;
    };
    QPushButton* homework =
        add("setHomework", tr("Set homework"), Icon::homework, [this] { setHomework(session_); });
    setRole(*homework, "primary");
    forLearners_ << homework << add("collectResults", tr("Collect results"), Icon::collect, [this] {
        emit collectWanted();
    });
    add("present", tr("Present"), Icon::present, [this] { emit presentWanted(); });
    add("classLessons", tr("Lessons"), Icon::learn, [this] { session_.go(ClassView::lessons); });
    add("classLearners", tr("Learners"), Icon::classroom, [this] { session_.go(ClassView::roster); });
    return head;
}

QWidget* ClassOverview::makeWelcome() {
    QPushButton* add = makeButton("addFirstLearners", tr("Add learners"), "bigPrimary");
    setIcon(*add, Icon::classroom);
    onClick(add, [this] { session_.go(ClassView::roster); });
    auto* words = lineUp<QVBoxLayout>(
        {{makeParagraph("pageTitle", tr("Who is in your class?"))},
         {makeParagraph("task", tr("Type or paste their names. Then you see here how everyone is getting on, "
                                   "and what to teach next."))},
         {makeParagraph("aside", tr("You can make lessons and present them without any learners."))},
         {lineUp<QHBoxLayout>({{add}, {}})}},
        10);
    auto* layout = lineUp<QHBoxLayout>({{new OwlPicture(148, Mood::pleased)}, {words, 1}}, 28);
    layout->setContentsMargins(28, 28, 28, 28);
    auto* banner = new QFrame;
    setRole(*banner, "banner");
    banner->setLayout(layout);
    QWidget* welcome = widgetOf(lineUp<QVBoxLayout>({{banner}, {nullptr, 1}}));
    welcome->setFocusProxy(add);
    return welcome;
}

void ClassOverview::refresh() {
    const ClassTable& table = session_.classroom().table();
    const bool isEmpty = table.rows.empty();
    name_->setText(table.name);
    // Qt would break even a short name, to make it squarer.
    name_->setWordWrap(table.name.size() > 24);
    size_->setText(isEmpty ? tr("No learners yet")
                           : tr("%n learner(s)", nullptr, static_cast<int>(table.rows.size())));
    welcome_->setVisible(isEmpty);
    for (QWidget* part : std::as_const(forLearners_)) {
        part->setVisible(!isEmpty);
    }
    setFocusProxy(isEmpty ? welcome_ : table_);
}

void ClassOverview::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    session_.classroom().setWatched(true);
}

void ClassOverview::hideEvent(QHideEvent* /*event*/) {
    session_.classroom().setWatched(false);
}

} // namespace classmate
