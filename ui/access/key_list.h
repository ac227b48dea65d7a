#pragma once

#include "ui/access/commands.h"

#include <QCoreApplication>

namespace classmate {

/// What each key does, page by page.
class KeyList {
    Q_DECLARE_TR_FUNCTIONS(KeyList)

public:
    struct Row {
        /// None for what is typed.
        std::optional<Command> command;
        QString keys;
        QString meaning;
    };
    struct Section {
        QString title;
        std::vector<Row> rows;
    };

    [[nodiscard]] static std::vector<Section> sections();

private:
    static Section everywhere();
    static Section board();
    static Section stepping();
    static Section learn();
    static Section play();
    static Section puzzles();
    static Section games();
    static Section openings();
    static Section analyse();
    static Section presenting();
    static Section solve();
    static Section classroom();
    static Section editor();
};

} // namespace classmate
