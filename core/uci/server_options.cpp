#include "core/uci/server_options.h"

#include "core/files/ending_files.h"
#include "core/rules/move_list.h"
#include "core/text/words.h"

namespace classmate::uci {
namespace {

struct Option {
    std::string name;
    std::string type;
    int ServerOptions::* member;
    int lowest;
    int highest;
    /// For a check box or a list.
    std::vector<std::string> choices;
};

std::vector<Option> allOptions() {
    using Options = ServerOptions;
    const std::vector<std::string> noOrYes{"false", "true"};
    return {
        {"Hash", "spin", &Options::hash, 1, EngineOptions::maxHashMegabytes},
        {"Threads", "spin", &Options::threads, 1, EngineOptions::maxThreads},
        {"MultiPV", "spin", &Options::lines, 1, MoveList::capacity},
        {"Seed", "spin", &Options::seed, Options::freshSeed, std::numeric_limits<int>::max()},
        {"Level", "spin", &Options::level, lowestLevel, highestLevel},
        {"UCI_LimitStrength", "check", &Options::limitsStrength, 0, 1, noOrYes},
        {"UCI_Elo", "spin", &Options::rating, lowestRating, highestRating},
        {"Opponent", "combo", &Options::style, 0, 2, {"Level", "Greedy", "Classic"}},
        {"ClassicDepth", "spin", &Options::classicDepth, 1, OpponentSpec::maxClassicDepth},
        {"Variety", "check", &Options::variety, 0, 1, noOrYes},
    };
}

std::optional<std::int64_t> valueFor(const Option& option, std::string_view text) {
    if (option.choices.empty()) {
        return wholeNumberOf(text);
    }
    const auto choice =
        std::ranges::find_if(option.choices, [&](const std::string& each) { return isSameName(each, text); });
    return choice == option.choices.end() ? std::nullopt : std::optional(choice - option.choices.begin());
}

std::string declarationOf(const Option& option) {
    const int initial = ServerOptions().*option.member;
    std::string line = "option name " + option.name + " type " + option.type + " default ";
    if (option.choices.empty()) {
        return line + std::to_string(initial) + " min " + std::to_string(option.lowest) + " max " +
               std::to_string(option.highest);
    }
    line += option.choices[initial];
    for (const std::string& choice : option.choices) {
        line += option.type == "combo" ? " var " + choice : "";
    }
    return line;
}

} // namespace

std::vector<std::string> ServerOptions::declarations() {
    std::vector<std::string> lines;
    std::ranges::transform(allOptions(), std::back_inserter(lines), declarationOf);
    lines.emplace_back("option name SyzygyPath type string default <empty>");
    return lines;
}

tl::expected<void, QString> ServerOptions::set(Tokens tokens) {
    tokens.takeUntil("name");
    const std::string name = tokens.takeUntil("value");
    const std::string text = tokens.takeUntil();
    if (isSameName("SyzygyPath", name)) {
        return useSyzygyFiles(text == "<empty>" ? QString() : QString::fromStdString(text))
            .map([](int /*men*/) {});
    }
    for (const Option& option : allOptions()) {
        if (!isSameName(option.name, name)) {
            continue;
        }
        const std::optional<std::int64_t> value = valueFor(option, text);
        if (!value) {
            return tl::unexpected(
                Words::tr("The option “%1” cannot be set to “%2”.").arg(excerptOf(name), excerptOf(text)));
        }
        this->*option.member =
            static_cast<int>(std::clamp<std::int64_t>(*value, option.lowest, option.highest));
        return {};
    }
    return tl::unexpected(Words::tr("The engine has no option named “%1”.").arg(excerptOf(name)));
}

} // namespace classmate::uci
