#include "core/openings/openings.h"

#include "core/notation/move_lists.h"

#include <QCoreApplication>

#include <map>
#include <unordered_map>

namespace classmate {
namespace {

std::unordered_map<std::uint64_t, const char*> openingsByHash() {
    std::unordered_map<std::uint64_t, const char*> names;
    for (const Opening& opening : allOpenings()) {
        Position position = Position::initial();
        for (const Move move : readMoveList(opening.moves)) {
            position.make(move);
        }
        names.emplace(position.hash(), opening.name);
    }
    return names;
}

/// "Réti" becomes "reti", and "King’s" "kings".
QString plainLettersOf(const QString& name) {
    QString plain = name.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.replace(u'ß', "ss").replace('-', ' ').replace(u'–', ' ');
    plain.removeIf([](QChar each) { return !each.isLetterOrNumber() && !each.isSpace(); });
    return plain.simplified();
}

} // namespace

std::vector<Opening> findOpenings(const QString& query) {
    const QString wanted = plainLettersOf(query);
    const QStringList words = wanted.split(' ');
    const auto hasEachWord = [&words](const QString& name) {
        return std::ranges::all_of(words, [&name](const QString& word) { return name.contains(word); });
    };
    // A family sorts before its variations, and of two lines with one name the table's first is kept.
    std::map<std::pair<bool, QString>, Opening> sorted;
    for (const Opening& opening : allOpenings()) {
        const QString name = plainLettersOf(nameOfOpening(opening.name));
        const QString english = plainLettersOf(opening.name);
        if (hasEachWord(name) || hasEachWord(english)) {
            sorted.emplace(std::pair(!name.startsWith(wanted) && !english.startsWith(wanted), name), opening);
        }
    }
    std::vector<Opening> found;
    found.reserve(sorted.size());
    for (const auto& entry : sorted) {
        found.push_back(entry.second);
    }
    return found;
}

QString openingOf(const History& history) {
    return nameOfOpening(openingKeyOf(history));
}

QString nameOfOpening(const QString& key) {
    return QCoreApplication::translate("Opening", key.toUtf8());
}

const char* openingKeyOf(const History& history) {
    if (history.moves().empty()) {
        return "";
    }
    static const auto names = openingsByHash();
    const char* name = "";
    for (const Position& position : history.positions()) {
        if (const auto known = names.find(position.hash()); known != names.end()) {
            name = known->second;
        }
    }
    return name;
}

} // namespace classmate
