#include "ui/pages/puzzles/worksheet_card.h"

#include "ui/pages/puzzles/worksheet.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

#include <QDesktopServices>
#include <QUrl>

namespace classmate {

WorksheetCard::WorksheetCard(WorksheetWriter& writer)
    : SideCard(tr("Print a worksheet"),
               tr("A PDF with six diagrams on each page. The answers come on a page of their own.")),
      writer_(writer), theme_(addChoice(controls(), "sheetTheme", tr("Kind of puzzle"))),
      level_(addChoice(controls(), "sheetLevel", tr("How hard"))),
      count_(addChoice(controls(), "sheetCount", tr("How many"))),
      open_(makeButton("openWorksheet", tr("Open it, to print it"), "link")) {
    level_->addItem(tr("Near my level"));
    level_->addItem(tr("For beginners"), 600);
    level_->addItem(tr("A little harder"), 1'100);
    level_->addItem(tr("For club players"), 1'600);
    for (const int count : {6, 12, 24}) {
        count_->addItem(tr("%n puzzle(s)", nullptr, count), count);
    }
    count_->setCurrentIndex(1);

    QPushButton* save = makeButton("saveWorksheet", tr("Save as PDF…"), "primary");
    onClick(save, [this] {
        askWhereToSave(*this, tr("Chess puzzles"), {tr("PDF files"), {"pdf"}},
                       [this](const QString& path) { saveAs(path); });
    });
    addButton(save);
    onClick(open_, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(writer_.savedPath())); });
    addLink(open_);
    setFocusProxy(theme_);
    connect(&writer_, &WorksheetWriter::changed, this, &WorksheetCard::refresh);
}

void WorksheetCard::refresh() {
    say(writer_.message(), writer_.hasFailed());
    open_->setVisible(!writer_.savedPath().isEmpty());
}

void WorksheetCard::suggest(std::optional<PuzzleTheme> theme, int rating, ThemeSet offered) {
    offerThemes(*theme_, offered, theme);
    level_->setItemData(0, rating);
    writer_.startAfresh();
}

void WorksheetCard::saveAs(const QString& path) {
    const PuzzleWish wish{level_->currentData().toInt(), themeIn(*theme_)};
    const QString subject = wish.theme ? wordsFor(wish.theme).name : tr("Chess puzzles");
    writer_.save(path, wish, count_->currentData().toInt(), [=](std::span<const Puzzle> puzzles) {
        return worksheetOf(puzzles, subject, usualPaper());
    });
}

} // namespace classmate
