#include "core/course/lesson_writer.h"

#include "core/course/exercise_reader.h"
#include "core/notation/move_writing.h"
#include "core/text/move_names.h"
#include "core/text/plain_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace classmate::course {

namespace {

QByteArray lineFor(const QString& key, const QString& value) {
    const std::string plain = value.toStdString();
    if (simplified(plain) == plain) {
        return (key + ": " + value).toUtf8() + '\n';
    }
    QByteArray array = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    // A byte-order mark that was pasted in would be dropped on reading.
    array.replace("\uFEFF", R"(\ufeff)");
    return key.toUtf8() + " = " + array.sliced(1).chopped(1) + '\n';
}

QByteArray linesFor(const Field& field) {
    QByteArray lines;
    for (const QString& comment : field.comments) {
        lines += comment.toUtf8() + '\n';
    }
    lines += lineFor(field.key, field.value);
    for (const auto& [language, value] : field.translations) {
        lines += lineFor(field.key + '[' + language + ']', value);
    }
    return lines;
}

Position positionAfter(Position position, std::span<const Move> moves) {
    for (const Move move : moves) {
        position.make(move);
    }
    return position;
}

} // namespace

QByteArray writeSections(const Sections& sections) {
    QByteArray text;
    for (const Section& section : sections) {
        text += (text.isEmpty() ? "" : "\n") + linesFor(section.head);
        for (const Field& field : section.fields) {
            text += linesFor(field);
        }
    }
    return text;
}

QString writeMoves(Position position, std::span<const Move> moves) {
    QStringList words;
    for (const Move move : moves) {
        words << QString::fromStdString(toSan(position, move));
        position.make(move);
    }
    return words.join(' ');
}

QString writeMarks(const Marks& marks) {
    QStringList words;
    for (const Mark& mark : marks) {
        const QString colour =
            mark.tone == Mark::Tone::own ? QString() : markColours[mark.tone] + QString(':');
        words << colour + nameOf(mark.from) + (mark.from == mark.to ? QString() : nameOf(mark.to));
    }
    return words.join(' ');
}

QString writeMistake(const Position& start, const Exercise::Branch& mistake) {
    const std::span moves = mistake.moves;
    const auto lead = moves.first(moves.size() - 1);
    QStringList parts{writeMoves(positionAfter(start, lead), moves.last(1))};
    if (!lead.empty()) {
        parts.prepend('(' + writeMoves(start, lead) + ')');
    }
    if (!mistake.sequel.empty()) {
        parts << '(' + writeMoves(positionAfter(start, moves), mistake.sequel) + ')';
    }
    return parts.join(' ');
}

QString writeNotedMove(Position position, std::span<const Move> moves) {
    position = positionAfter(position, moves.first(moves.size() - 1));
    return QString::fromStdString(toNumberedSan(position, moves.back()));
}

QString joinWithBar(const QString& subject, const QString& words) {
    return words.isEmpty() ? subject : QString(subject + " | " + words);
}

QString namesOfMoves(Position position, std::span<const Move> moves) {
    QStringList names;
    for (const Move move : moves) {
        const bool isNumbered = names.isEmpty() || position.sideToMove() == Color::white;
        names << (isNumbered ? numberedNameOfMove : nameOfMove)(position, move);
        position.make(move);
    }
    return names.join(' ');
}

} // namespace classmate::course
