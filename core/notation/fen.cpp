#include "core/notation/fen.h"

#include "core/notation/piece_letters.h"

#include <charconv>
#include <vector>

namespace classmate {
namespace {

using Syntax = FenSyntaxError::Kind;

constexpr std::string_view castlingLetters = "KQkq";

auto syntaxError(Syntax kind, std::string_view text) {
    return tl::make_unexpected(FenSyntaxError{kind, std::string(text)});
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

/// Text copied from a page or a book brings no-break spaces and dashes along.
std::string withPlainPunctuation(std::string_view fen) {
    using Pair = std::pair<std::string_view, std::string_view>;
    static constexpr std::array signs{Pair("\u00A0", " "), Pair("\u2013", "-"), Pair("\u2014", "-")};
    std::string plain;
    while (!fen.empty()) {
        const auto sign =
            std::ranges::find_if(signs, [fen](const Pair& each) { return fen.starts_with(each.first); });
        const auto [written, meant] = sign == signs.end() ? Pair(fen.substr(0, 1), fen.substr(0, 1)) : *sign;
        plain += meant;
        fen.remove_prefix(written.size());
    }
    return plain;
}

tl::expected<Board, FenSyntaxError> parsePlacement(std::string_view placement) {
    const auto rows = splitAt(placement, "/");
    if (rows.size() != 8) {
        return syntaxError(Syntax::rankCount, placement);
    }
    Board board;
    int rank = 7;
    for (const std::string_view row : rows) {
        int file = 0;
        for (const char letter : row) {
            if (letter >= '1' && letter <= '9') {
                file += letter - '0';
                continue;
            }
            const auto piece = parsePiece(letter);
            if (!piece) {
                return syntaxError(Syntax::unknownPiece, row);
            }
            if (const auto square = Square::at(file++, rank)) {
                board.put(*square, *piece);
            }
        }
        if (file != 8) {
            return syntaxError(Syntax::rankLength, row);
        }
        --rank;
    }
    return board;
}

std::optional<CastlingRights> parseCastling(std::string_view field) {
    CastlingRights rights;
    for (const char letter : field) {
        if (const std::size_t index = castlingLetters.find(letter); index != std::string_view::npos) {
            rights.grant(allCastlings[index]);
        } else if (letter != '-') {
            return std::nullopt;
        }
    }
    return rights;
}

std::optional<int> parseCounter(std::string_view field) {
    int value = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
    const bool whole = error == std::errc() && end == field.data() + field.size();
    return whole && value >= 0 && value <= maxFenCounter ? std::optional(value) : std::nullopt;
}

std::string placementText(const Board& board) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (const Square square : Bitboard::of(static_cast<Rank>(rank))) {
            if (const auto piece = board.at(square)) {
                text += letterOf(*piece);
            } else if (!text.empty() && text.back() >= '1' && text.back() <= '7') {
                ++text.back();
            } else {
                text += '1';
            }
        }
        text += rank > 0 ? "/" : "";
    }
    return text;
}

} // namespace

tl::expected<Setup, FenSyntaxError> parseSetup(std::string_view fen) {
    const std::string plain = withPlainPunctuation(fen);
    const auto fields = splitAt(plain, " \t\r\n");
    if (fields.empty()) {
        return syntaxError(Syntax::empty, {});
    }
    const auto board = parsePlacement(fields[0]);
    if (!board) {
        return tl::make_unexpected(board.error());
    }
    if (fields.size() < 2) {
        return syntaxError(Syntax::noSideToMove, {});
    }
    if (fields[1].size() != 1 || fields[1].find_first_of("wWbB") != 0) {
        return syntaxError(Syntax::sideToMove, fields[1]);
    }
    const auto field = [&fields](std::size_t index, std::string_view fallback) {
        return index < fields.size() ? fields[index] : fallback;
    };
    const auto castling = parseCastling(field(2, "-"));
    if (!castling) {
        return syntaxError(Syntax::castling, fields[2]);
    }
    const auto passedSquare = Square::parse(field(3, "-"));
    if (!passedSquare && field(3, "-") != "-") {
        return syntaxError(Syntax::enPassant, fields[3]);
    }
    const auto halfmoveClock = parseCounter(field(4, "0"));
    const auto moveNumber = parseCounter(field(5, "1"));
    if (!halfmoveClock || !moveNumber) {
        return syntaxError(Syntax::counter, fields[halfmoveClock ? 5 : 4]);
    }
    if (fields.size() > 6) {
        return syntaxError(Syntax::trailingText, fields[6]);
    }
    const Color sideToMove = fields[1] == "w" || fields[1] == "W" ? Color::white : Color::black;
    return Setup{*board, sideToMove, *castling, passedSquare, *halfmoveClock, std::max(1, *moveNumber)};
}

tl::expected<Position, FenError> parseFen(std::string_view fen, Scrutiny scrutiny) {
    const auto setup = parseSetup(fen);
    if (!setup) {
        return tl::make_unexpected(FenError(setup.error()));
    }
    return Position::from(*setup, scrutiny).map_error([](SetupFault fault) { return FenError(fault); });
}

std::string toFen(const Position& position) {
    Setup setup = position.setup();
    setup.passedSquare = position.enPassantSquare();
    return toFen(setup);
}

std::string toFen(const Setup& setup) {
    std::string fen = placementText(setup.board);
    fen += setup.sideToMove == Color::white ? " w " : " b ";
    for (std::size_t index = 0; index < allCastlings.size(); ++index) {
        if (setup.castling.has(allCastlings[index])) {
            fen += castlingLetters[index];
        }
    }
    fen += setup.castling.any() ? " " : "- ";
    fen += setup.passedSquare ? setup.passedSquare->name() : "-";
    return fen + ' ' + std::to_string(setup.halfmoveClock) + ' ' + std::to_string(setup.moveNumber);
}

} // namespace classmate
