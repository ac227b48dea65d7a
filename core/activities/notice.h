#pragma once

#include "core/text/explanation.h"
#include "core/wording/topic.h"

#include <algorithm>
#include <functional>

namespace classmate {

/// What the card beside the board says, and what the person can do about it.
struct Notice {
    enum class Kind : std::uint8_t {
        coach,
        rule,
        refusal,
        question,
        gameOver,
        problem,
        inaccuracy,
        mistake,
        blunder,
        warning,
        hint,
        demonstration,
        yourTurn,
        right,
        wrong,
        celebration,
    };

    struct Offer {
        /// Not translated: tests find the button by it.
        const char* name;
        QString label;
        std::function<void()> accept;
        /// The step that most people take next. It is drawn as a filled button, above the others.
        bool isMain = false;
    };

    Kind kind;
    Explanation explanation;
    /// A second matter, in whole sentences.
    QString aside;
    std::vector<Offer> offers;
    std::optional<Topic> topic;
    /// In place of the one that its kind has.
    QString heading;

    /// Empty if no offer is the main one.
    [[nodiscard]] std::function<void()> mainAction() const {
        const auto main = std::ranges::find(offers, true, &Offer::isMain);
        return main == offers.end() ? nullptr : main->accept;
    }
};

} // namespace classmate
