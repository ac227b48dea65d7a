#include "ui/pages/openings/repertoire_menu.h"

#include "ui/access/commands.h"
#include "ui/theme/file_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace classmate {

RepertoireMenu::RepertoireMenu(Session& session, QWidget& page)
    : QMenu(&page), openings_(session.openings()) {
    const auto add = [this, &page](const char* name, const QString& label,
                                   const std::function<void()>& action, std::optional<Command> command = {}) {
        addAction(label, this, action)->setObjectName(name);
        if (command) {
            onKeys(page, *command, action);
        }
    };
    RepertoireExchange& exchange = openings_.exchange();
    add("importLines", tr("Add a PGN file or a study…"), [this] { askToImport(); }, Command::open);
    add(
        "pasteLines", tr("Paste lines"),
        [&exchange] { exchange.importText(QGuiApplication::clipboard()->text()); }, Command::paste);
    add("addOwnGames", tr("Add what I play in my games"), [&exchange] { exchange.importOwnGames(); });
    add("addStarter", tr("Add Classmate’s first repertoire"), [&exchange] { exchange.importStarter(); });
    addSeparator();
    add("exportLines", tr("Export as PGN…"), [this] { askToExport(); }, Command::exportGame);
    add("analyseLine", tr("Analyse this position"), [&session, &editor = openings_.editor()] {
        const History& line = editor.line();
        session.go(ToAnalysis{line.start(), {line.moves().begin(), line.moves().end()}, editor.side()});
    });
}

void RepertoireMenu::askToImport() {
    askWhatToOpen(*parentWidget(), {tr("PGN files"), {"pgn", "txt", "zip", "gz", "bz2", "xz", "zst"}},
                  [this](const QString& path) { openings_.exchange().importFile(path); });
}

void RepertoireMenu::askToExport() {
    askWhereToSave(
        *parentWidget(),
        forColor(openings_.editor().side(), tr("Repertoire for White"), tr("Repertoire for Black")),
        {tr("PGN files"), {"pgn"}}, [this](const QString& path) { openings_.exchange().exportTo(path); });
}

} // namespace classmate
