#include "ui/pages/authoring/shelf_view.h"

#include "ui/access/commands.h"
#include "ui/access/live_text.h"
#include "ui/pages/authoring/lesson_sheet.h"
#include "ui/pages/authoring/menu_entry.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

#include <QDesktopServices>
#include <QScrollArea>
#include <QUrl>

namespace classmate {

ShelfView::ShelfView(LessonEditor& editor, Session& session)
    : editor_(editor), shelf_(editor.shelf()), session_(session),
      new_(makeButton("newLesson", tr("New lesson"), "primary")), strip_(makeCard()),
      message_(makeParagraph("")), undo_(makeButton("undoDeleteLesson", tr("Undo"), "link")),
      openSheet_(makeButton("openWorksheet", tr("Open it, to print it"), "link")),
      intro_(makeParagraph("note", tr("Make exercises on the board, or import a lesson file or a PGN study. "
                                      "To take a position from a game, open its Export menu and choose "
                                      "“Make this an exercise”."))) {
    QPushButton* import = makeButton("importLesson", tr("Import…"));
    onClick(new_, [this] { editor_.startNew(); }, keysOf(Command::startNew));
    onClick(
        import,
        [this] {
            askWhatToOpen(*this, {tr("Lesson files and studies"), {"lessons", "txt", "pgn"}},
                          [this](const QString& path) { shelf_.import(path); });
        },
        keysOf(Command::open));
    onClick(undo_, [this] { shelf_.undoRemoval(); }, keysOf(Command::undo));
    onClick(openSheet_,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(shelf_.message().worksheet)); });

    message_->setObjectName("lessonsMessage");
    makeLive(*message_);
    strip_->setLayout(lineUp<QHBoxLayout>({{message_, 1}, {undo_}, {openSheet_}}, 18));
    strip_->layout()->setContentsMargins(14, 8, 14, 8);
    rows_->setSpacing(8);
    auto* header = lineUp<WrappingRow>({{makeLabel("pageTitle", tr("My lessons")), 1}, {import}, {new_}}, 8);
    QWidget* page =
        makeCenteredPage(lineUp<QVBoxLayout>({{header}, {intro_}, {strip_}, {rows_}, {nullptr, 1}}, 12));
    setRole(*page, "plain");
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(page);
    setLayout(lineUp<QVBoxLayout>({{scroller}}));
    setFocusProxy(new_);
    connect(&shelf_, &LessonShelf::changed, this, &ShelfView::refresh);
    refresh();
}

void ShelfView::showEvent(QShowEvent* /*event*/) {
    shelf_.refresh();
}

void ShelfView::refresh() {
    const LessonShelf::Message& message = shelf_.message();
    setRole(*strip_, message.isProblem ? "alertCard" : "card");
    message_->setText(message.text);
    undo_->setVisible(shelf_.canUndoRemoval());
    openSheet_->setVisible(!message.worksheet.isEmpty());
    strip_->setVisible(!message.text.isEmpty());
    if (std::exchange(shown_, shelf_.lessons()) == shelf_.lessons()) {
        return;
    }
    while (const std::unique_ptr<QLayoutItem> row{rows_->takeAt(0)}) {
        if (row->widget()->isAncestorOf(focusWidget())) {
            new_->setFocus();
        }
        row->widget()->hide();
        row->widget()->deleteLater();
    }
    for (const OwnLesson& lesson : shown_) {
        rows_->addWidget(makeRow(lesson));
    }
}

QWidget* ShelfView::makeRow(const OwnLesson& lesson) {
    QStringList facts{tr("%n exercise(s) ready", nullptr, lesson.finished)};
    if (lesson.unfinished > 0) {
        facts << tr("%n unfinished", nullptr, lesson.unfinished);
    }
    QLabel* title = makeElidedLabel("name");
    title->setText(lesson.title);
    QLabel* note = makeParagraph("note", lesson.fault.isEmpty() ? facts.join(" · ") : lesson.fault);
    QPushButton* edit = makeButton("editLesson", tr("Edit"), "soft");
    QPushButton* sheet = makeButton("lessonWorksheet", tr("Worksheet…"));
    QPushButton* more = makeButton("lessonMenu", tr("More"));
    for (QPushButton* button : {edit, sheet, more}) {
        button->setAccessibleName(button->text() + ", " + lesson.title);
    }
    edit->setEnabled(lesson.fault.isEmpty());
    sheet->setEnabled(lesson.finished > 0);
    onClick(edit, [this, lesson] { editor_.open(lesson); });
    onClick(sheet, [this, lesson] { askForWorksheet(lesson); });
    onClick(more, [this, lesson, more] {
        fillMenu(lesson);
        menu_->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    QFrame* row = makeCard();
    row->setLayout(
        lineUp<QHBoxLayout>({{lineUp<QVBoxLayout>({{title}, {note}}, 2), 1}, {edit}, {sheet}, {more}}, 8));
    row->layout()->setContentsMargins(15, 10, 12, 10);
    return row;
}

void ShelfView::fillMenu(const OwnLesson& lesson) {
    menu_->clear();
    addMenuEntry(*menu_, "takeLesson", tr("Open it under Learn"), lesson.finished > 0, [this, lesson] {
        session_.learn().openFile(lesson.path, lesson.id);
        session_.go(Page::learn);
    });
    addMenuEntry(*menu_, "saveLessonCopy", tr("Save a copy to hand out…"), lesson.finished > 0,
                 [this, lesson] {
                     askWhereToSave(*this, lesson.title, {tr("Lesson files"), {"lessons"}},
                                    [this, lesson](const QString& path) { shelf_.saveCopy(lesson, path); });
                 });
    addMenuEntry(*menu_, "renameLesson", tr("Rename"), lesson.fault.isEmpty(),
                 [this, lesson] { emit renameWanted(lesson); });
    addMenuEntry(*menu_, "deleteLesson", tr("Delete"), true, [this, lesson] { shelf_.remove(lesson); });
}

void ShelfView::askForWorksheet(const OwnLesson& lesson) {
    askWhereToSave(*this, lesson.title, {tr("PDF files"), {"pdf"}}, [this, lesson](const QString& path) {
        shelf_.printWorksheet(lesson, path,
                              [title = lesson.title](std::span<const PrintedExercise> exercises) {
                                  return lessonSheetOf(exercises, title);
                              });
    });
}

} // namespace classmate
