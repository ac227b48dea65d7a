#include "ui/pages/games/notes_menu.h"

#include "core/formats/glyphs.h"

namespace classmate {

NotesMenu::NotesMenu(GameEditor& editor, QWidget* parent) : QMenu(parent), editor_(editor) {
    addGlyphs("moveGlyphs", tr("How good is the move?"), {3, 1, 5, 6, 2, 4, 7});
    addGlyphs("positionGlyphs", tr("Who is better?"), {18, 16, 14, 10, 13, 15, 17, 19});
    addGlyphs("otherGlyphs", tr("Other signs"), {146, 32, 36, 40, 132, 44, 140, 22, 138});
    addSeparator();
    addEdit("rubOut", tr("Rub out the arrows and rings"), &GameEditor::rubOutDrawing,
            &GameEditor::hasDrawing);
    addEdit("promoteLine", tr("Promote line"), &GameEditor::promoteVariation, &GameEditor::canPromote);
    addEdit("deleteFromHere", tr("Delete this move and those after it"), &GameEditor::deleteFromHere,
            &GameEditor::canDelete);
    addEdit("undoChange", tr("Undo"), &GameEditor::undo, &GameEditor::canUndo);
}

void NotesMenu::addGlyphs(const char* name, const QString& title,
                          std::initializer_list<std::uint8_t> glyphs) {
    QMenu* menu = addMenu(title);
    menu->menuAction()->setObjectName(name);
    connect(this, &QMenu::aboutToShow, menu,
            [this, menu] { menu->setEnabled(editor_.node() != NodeId::start); });
    for (const std::uint8_t glyph : glyphs) {
        // After a tab, the sign stands in a column of its own.
        QAction* entry = menu->addAction(meaningOfGlyph(glyph) + '\t' + glyphText(glyph),
                                         [this, glyph] { editor_.toggleGlyph(glyph); });
        entry->setObjectName("glyph" + QString::number(glyph));
        entry->setCheckable(true);
        connect(this, &QMenu::aboutToShow, entry, [this, entry, glyph] {
            entry->setChecked(std::ranges::count(editor_.game().notes(editor_.node()).glyphs, glyph) > 0);
        });
    }
}

void NotesMenu::addEdit(const char* name, const QString& label, void (GameEditor::*edit)(),
                        bool (GameEditor::*applies)() const) {
    QAction* entry = addAction(label, [this, edit] { (editor_.*edit)(); });
    entry->setObjectName(name);
    connect(this, &QMenu::aboutToShow, entry,
            [this, entry, applies] { entry->setEnabled((editor_.*applies)()); });
}

} // namespace classmate
