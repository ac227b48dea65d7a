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
    const auto startsLikeQuery = [&wanted](const Opening& each) {
        return plainLettersOf(nameOfOpening(each.name)).startsWith(wanted) ||
               plainLettersOf(each.name).startsWith(wanted);
    };
    // Of two lines with one name, the table's first is kept.
    std::map<QString, Opening> sorted;
    for (const Opening& opening : allOpenings()) {
        const QString name = plainLettersOf(nameOfOpening(opening.name));
        if (hasEachWord(name) || hasEachWord(plainLettersOf(opening.name))) {
            sorted.emplace(name, opening);
        }
    }
    std::vector<Opening> found;
    found.reserve(sorted.size());
    for (const auto& entry : sorted) {
        found.push_back(entry.second);
    }
    const auto remoteness = [&startsLikeQuery](const Opening& each) {
        return std::pair(!startsLikeQuery(each), std::ranges::count(std::string_view(each.moves), ' '));
    };
    if (!wanted.isEmpty() && !found.empty()) {
        const auto likeliest = std::ranges::min_element(found, {}, remoteness);
        std::rotate(found.begin(), likeliest, likeliest + 1);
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
