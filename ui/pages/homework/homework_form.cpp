#include "ui/pages/homework/homework_form.h"

#include "core/activities/adviser.h"
#include "core/classroom/school_class.h"
#include "ui/pages/homework/homework_parts.h"
#include "ui/pages/homework/task_line.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

namespace {

/// The middle one of those that the learners are advised.
int levelForClass(Profiles& profiles) {
    std::vector<int> levels;
    for (const Profile& member : SchoolClass(profiles).members()) {
        levels.push_back(adviseLevel(profiles.recordOf(member.id)).level);
    }
    std::ranges::sort(levels);
    return levels.empty() ? lowestLevel : levels[levels.size() / 2];
}

} // namespace

HomeworkForm::HomeworkForm(const PageContext& context)
    : session_(context.session), desk_(context.session.homeworkDesk()), tasks_(lineUp<QVBoxLayout>({}, 4)),
      due_(makeComboBox("homeworkDue")),
      whom_(new ChoiceRow("homeworkFor", {tr("Everyone"), tr("Only some")})),
      pupils_(new PupilRows(context.theme, "homeworkLearners")),
      set_(makeButton("confirmHomework", {}, "primary")) {
    QPushButton* cancel = makeButton("cancelHomework", tr("Cancel"));
    setLayout(lineUp<QVBoxLayout>({{lineUp<QHBoxLayout>({{makeTasksCard(), 1}, {makeTermsCard(), 1}}, 14), 1},
                                   {lineUp<QHBoxLayout>({{nullptr, 1}, {cancel}, {set_}}, 10)}},
                                  10));
    setFocusProxy(set_);
    onClick(set_, [this] { desk_.set(); });
    onClick(cancel, [this] { desk_.cancel(); });
}

QWidget* HomeworkForm::makeTasksCard() {
    using enum HomeworkTask::Kind;
    auto* adders = lineUp<WrappingRow>({}, 6);
    for (const auto& [kind, name] : {std::pair(lesson, "addLesson"), std::pair(puzzles, "addPuzzles"),
                                     std::pair(ownLesson, "addOwnLesson"), std::pair(game, "addGame")}) {
        QPushButton* add = makeButton(name, "+ " + nameOf(kind));
        add->setAccessibleName(tr("Add: %1").arg(nameOf(kind)));
        onClick(add, [this, added = kind] { addTask(added); });
        adders->addWidget(add);
    }
    adders_ = widgetOf(adders);
    auto* card = new QFrame;
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fillAsCard(*card, lineUp<QVBoxLayout>({{makeLabel("title", tr("What to do"))},
                                           {scrolling(lineUp<QVBoxLayout>({{tasks_}, {nullptr, 1}})), 1},
                                           {adders_}},
                                          6));
    return card;
}

QWidget* HomeworkForm::makeTermsCard() {
    title_->setObjectName("homeworkTitle");
    title_->setMaxLength(Homework::longestTitle);
    auto* fields = new QGridLayout;
    fields->setSpacing(8);
    fields->setColumnStretch(1, 1);
    for (int row = 0; const auto& [label, field] : std::initializer_list<std::pair<QString, QWidget*>>{
                          {tr("Title"), title_}, {tr("Due"), due_}, {tr("For", "whom"), whom_}}) {
        field->setAccessibleName(label);
        fields->addWidget(makeLabel("caption", label), row, 0);
        fields->addWidget(field, row++, 1);
    }
    connect(title_, &QLineEdit::textEdited, this,
            [this](const QString& text) { desk_.draft()->title = text; });
    connect(due_, &QComboBox::activated, this, [this] { desk_.draft()->due = due_->currentData().toDate(); });
    connect(whom_, &ChoiceRow::chosen, this, [this](int index) {
        desk_.draft()->isForAll = index == 0;
        refreshPupils();
    });
    connect(pupils_, &MenuRows::rowChosen, this, [this](int row) {
        desk_.toggle(pupils_->pupilAt(row).id);
        refreshPupils();
    });
    auto* card = new QFrame;
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fillAsCard(*card, lineUp<QVBoxLayout>({{fields}, {pupils_, 1}}, 8));
    return card;
}

void HomeworkForm::addTask(HomeworkTask::Kind kind) {
    const auto choices = choicesFor(kind, session_.data().folder().root());
    std::vector<HomeworkDraft::Task>& tasks = desk_.draft()->tasks;
    if (choices.empty()) {
        desk_.tell(
            {tr("You have no lesson of your own yet. Make one under “Lessons” on the Class page."), true});
        return;
    }
    if (tasks.size() == Homework::mostTasks) {
        desk_.tell({tr("Homework can have up to %1 tasks.").arg(Homework::mostTasks), true});
        return;
    }
    tasks.push_back(choices.front());
    if (kind == HomeworkTask::Kind::game) {
        tasks.back().task.level = levelForClass(session_.profiles());
    }
    desk_.tell({});
    lines_.back()->setFocus();
    scrollIntoView(*lines_.back());
}

void HomeworkForm::refresh() {
    const HomeworkDraft& draft = *desk_.draft();
    title_->setText(draft.title);
    set_->setText(draft.id.isEmpty() ? tr("Set homework") : tr("Keep the changes"));
    adders_->setVisible(draft.id.isEmpty());
    refreshTasks();
    refreshDays();
    refreshPupils();
}

void HomeworkForm::refreshTasks() {
    // One of their buttons may be what has led here.
    for (QWidget* line : std::exchange(lines_, {})) {
        if (line->isAncestorOf(focusWidget())) {
            set_->setFocus();
        }
        line->hide();
        line->deleteLater();
    }
    const HomeworkDraft& draft = *desk_.draft();
    title_->setPlaceholderText(draft.suggestedTitle());
    for (int place = 0; place < std::ssize(draft.tasks); ++place) {
        const HomeworkDraft::Task& task = draft.tasks[place];
        if (!draft.id.isEmpty()) {
            lines_.push_back(makeParagraph("task", titleOf(task.task)));
            continue;
        }
        auto* line = new TaskLine(task, choicesFor(task.task.kind, session_.data().folder().root()));
        connect(line, &TaskLine::changed, this, [this, line, place] {
            desk_.draft()->tasks.at(place) = line->task();
            title_->setPlaceholderText(desk_.draft()->suggestedTitle());
        });
        connect(line, &TaskLine::dropped, this, [this, place] {
            desk_.draft()->tasks.erase(desk_.draft()->tasks.begin() + place);
            refreshTasks();
        });
        lines_.push_back(line);
    }
    if (!draft.id.isEmpty()) {
        lines_.push_back(
            makeParagraph("aside", tr("The tasks stay as they are, since some may have begun them.")));
    }
    for (QWidget* line : lines_) {
        tasks_->addWidget(line);
        line->show();
    }
}

void HomeworkForm::refreshDays() {
    constexpr int daysOnOffer = 100;
    const QDate today = session_.profiles().record().today();
    const QDate due = desk_.draft()->due;
    const auto add = [this](QDate day) { due_->addItem(QLocale().toString(day), day); };
    due_->clear();
    if (due < today || today.daysTo(due) >= daysOnOffer) {
        add(due);
    }
    for (int days = 0; days < daysOnOffer; ++days) {
        add(today.addDays(days));
    }
    due_->setCurrentIndex(due_->findData(due));
}

void HomeworkForm::refreshPupils() {
    const HomeworkDraft& draft = *desk_.draft();
    std::vector<Pupil> pupils;
    QSet<QString> ticked;
    for (const Profile& member : SchoolClass(session_.profiles()).membersByName()) {
        pupils.push_back({member.id, member.name, member.picture});
        if (draft.isFor(member.id)) {
            ticked << member.id;
        }
    }
    whom_->setChoice(draft.isForAll ? 0 : 1);
    pupils_->show(std::move(pupils), ticked);
}

} // namespace classmate
