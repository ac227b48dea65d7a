#pragma once

#include "core/activities/games/game_editor.h"

#include <QMenu>

namespace classmate {

/// What can be done to the move that is on show: its glyphs, its drawing, and its place in the tree.
class NotesMenu : public QMenu {
    Q_OBJECT

public:
    NotesMenu(GameEditor& editor, QWidget* parent);

private:
    void addGlyphs(const char* name, const QString& title, std::initializer_list<std::uint8_t> glyphs);
    /// The entry is switched on while `applies`.
    void addEdit(const char* name, const QString& label, void (GameEditor::*edit)(),
                 bool (GameEditor::*applies)() const);

    GameEditor& editor_;
};

} // namespace classmate
