#include "ui/pages/games/review_document.h"

#include "core/activities/games/move_notices.h"
#include "core/formats/comments.h"
#include "core/players/game_setup.h"
#include "core/players/player_words.h"
#include "core/text/move_names.h"
#include "core/text/words.h"
#include "ui/board/board_painter.h"
#include "ui/pages/games/chances_graph.h"
#include "ui/pages/games/review_words.h"
#include "ui/pages/page_flow.h"
#include "ui/pages/scenes.h"
#include "ui/theme/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace classmate {

namespace {

QString wordsOf(const std::string& comment) {
    return QString::fromStdString(partsOf(comment).words);
}

class ReviewPrinter {
public:
    ReviewPrinter(const ReviewSnapshot& review, QIODevice& file)
        : review_(review), flow_(file, headingOf(review.game)) {}

    void print() {
        addHead();
        if (!review_.moves.empty()) {
            addFigures();
        }
        if (review_.game.diagram()) {
            BoardScene scene = sceneAt(review_.game, NodeId::start);
            scene.marks = marksIn(review_.game.notes(NodeId::start).comment);
            addDiagram(scene);
            flow_.skipReserved();
        } else if (review_.game.position(NodeId::start) != Position::initial()) {
            addSection(Words::tr("The start of the game"), diagramSide);
            addDiagram(sceneAt(review_.game, NodeId::start));
            flow_.skipReserved();
        }
        addMoments(Words::tr("Moments to learn from"), review_.keyMoments);
        addMoments(Words::tr("Done well"),
                   review_.bestMoment ? std::vector{*review_.bestMoment} : std::vector<std::size_t>());
        addMoves();
    }

private:
    static constexpr qreal diagramSide = 192;

    void addHead() {
        flow_.addText(headingOf(review_.game), Theme::font(19, QFont::Bold), colors_.text);
        const QString date = tagOf(review_.game, "Date");
        QStringList facts{tagOf(review_.game, "Event"), tagOf(review_.game, "Site"),
                          date.startsWith('?') ? QString() : date.section(".??", 0, 0)};
        facts.removeIf([](const QString& fact) { return fact.isEmpty() || fact == "?"; });
        flow_.addText(facts.join("  ·  "), Theme::font(12), colors_.muted);
        flow_.skip(10);
    }

    void addFigures() {
        for (const Color side : bothColors) {
            //: %1 is a player, %2 a percentage, and %3 is such as "1 blunder, 2 mistakes".
            flow_.addText(Words::tr("%1: %2 accuracy. %3.")
                              .arg(playerName(review_.game, side), accuracyText(review_.moves, side),
                                   faultCountText(review_.moves, side)),
                          Theme::font(13), colors_.text);
        }
        constexpr qreal graphHeight = 70;
        addSection(Words::tr("Winning chances"), graphHeight);
        ChancesGraph::paint(flow_.painter(), flow_.reserve(graphHeight),
                            ChancesGraph::pointsOf(review_.moves));
        flow_.skipReserved();
    }

    /// A heading stays on one page with the start of what follows it.
    void addSection(const QString& title, qreal followingHeight) {
        flow_.skip(14);
        flow_.reserve(followingHeight + 30);
        flow_.addText(title, Theme::font(14, QFont::Bold), colors_.accent);
        flow_.skip(4);
    }

    void addDiagram(const BoardScene& scene) {
        const QRectF area(flow_.reserve(diagramSide).topLeft(), QSizeF(diagramSide, diagramSide));
        paintDiagram(flow_.painter(), area, scene, review_.side);
    }

    void addMoments(const QString& title, const std::vector<std::size_t>& plies) {
        if (!plies.empty()) {
            addSection(title, diagramSide);
        }
        for (const std::size_t ply : plies) {
            const Assessment& move = review_.moves[ply];
            const Explanation explanation = explainReviewedMove(move, review_.side);
            BoardScene scene = sceneOf(move.before.after(move.move()), move.move());
            scene.marks = explanation.marks;
            addDiagram(scene);
            flow_.addText(explanation.title, Theme::font(14, QFont::DemiBold), colors_.text,
                          diagramSide + 16);
            flow_.skip(3);
            flow_.addText(explanation.sentence, Theme::font(13), colors_.text, diagramSide + 16);
            flow_.skip(3);
            for (int number = 0; const QString& step : explanation.steps) {
                flow_.addText(QString::number(++number) + ". " + step, Theme::font(13), colors_.text,
                              diagramSide + 16);
                flow_.skip(3);
            }
            if (!explanation.afterword.isEmpty()) {
                flow_.addText(explanation.afterword, Theme::font(13), colors_.text, diagramSide + 16);
            } else if (explanation.steps.empty()) {
                flow_.addText(arrowLegendOf(move), Theme::font(13), colors_.muted, diagramSide + 16);
            }
            flow_.skipReserved();
            flow_.skip(10);
        }
    }

    /// What is said about a move of the main line: the coach's reason, the comment, and the variations.
    [[nodiscard]] QStringList notesOn(NodeId node, std::size_t ply) const {
        QStringList notes;
        if (ply < review_.moves.size() && isFault(review_.moves[ply].grade)) {
            // The coach may have written the same during the game.
            const Explanation reason = explainReviewedMove(review_.moves[ply], review_.side);
            notes << (wordsAt(node).simplified().contains(reason.body()) ? QString() : reason.text());
        }
        notes << wordsAt(node);
        for (auto other = review_.game.alternative(node); other; other = review_.game.alternative(*other)) {
            notes << variationText(*other);
        }
        notes << wordsOf(review_.game.notes(node).commentAfter);
        if (const auto next = review_.game.next(node)) {
            notes << wordsOf(review_.game.notes(*next).commentBefore);
        }
        notes.removeAll(QString());
        return notes;
    }

    [[nodiscard]] QString wordsAt(NodeId node) const { return wordsOf(review_.game.notes(node).comment); }

    [[nodiscard]] QString moveText(NodeId node, bool startsRun) const {
        const Position& before = review_.game.position(*review_.game.parent(node));
        const bool isNumbered = startsRun || before.sideToMove() == Color::white;
        return (isNumbered ? numberedNameOfMove : nameOfMove)(before, review_.game.move(node))
            .replace(' ', QChar::Nbsp);
    }

    [[nodiscard]] QString variationText(NodeId first) const {
        QStringList words;
        for (std::optional node = first; node; node = review_.game.next(*node)) {
            words << wordsOf(review_.game.notes(*node).commentBefore) << moveText(*node, node == first)
                  << wordsAt(*node);
            for (auto other = review_.game.alternative(*node); other && node != first;
                 other = review_.game.alternative(*other)) {
                words << variationText(*other);
            }
            words << wordsOf(review_.game.notes(*node).commentAfter);
        }
        words.removeAll(QString());
        return '(' + words.join(' ') + ')';
    }

    void addMoves() {
        const std::vector<NodeId> line = review_.game.mainLine();
        if (!line.empty()) {
            addSection(Words::tr("The moves"), 40);
        }
        flow_.addText(wordsAt(NodeId::start), Theme::font(12), colors_.text, 16);
        QStringList run;
        for (std::size_t ply = 0; ply < line.size(); ++ply) {
            run << moveText(line[ply], run.isEmpty());
            const QStringList notes = notesOn(line[ply], ply);
            if (!notes.isEmpty() || ply + 1 == line.size()) {
                flow_.addText(std::exchange(run, {}).join(' '), Theme::font(13, QFont::DemiBold),
                              colors_.text);
                for (const QString& note : notes) {
                    flow_.addText(note, Theme::font(12), colors_.text, 16);
                }
                flow_.skip(4);
            }
        }
    }

    const ReviewSnapshot& review_;
    Colors colors_ = Colors::light();
    PageFlow flow_;
};

} // namespace

QByteArray pdfOf(const ReviewSnapshot& review) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    ReviewPrinter(review, file).print();
    return file.data();
}

QByteArray pngOf(const BoardScene& scene, Color bottom) {
    QImage image(1280, 1280, QImage::Format_RGB32);
    QPainter painter(&image);
    paintDiagram(painter, image.rect(), scene, bottom);
    painter.end();
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

QByteArray svgOf(const BoardScene& scene, Color bottom) {
    const QRect area(0, 0, 640, 640);
    QBuffer file;
    QSvgGenerator generator;
    generator.setOutputDevice(&file);
    generator.setSize(area.size());
    generator.setViewBox(area);
    generator.setTitle("Classmate");
    generator.setDescription(Words::tr("A chess position"));
    QPainter painter(&generator);
    paintDiagram(painter, area, scene, bottom);
    painter.end();
    return file.data();
}

} // namespace classmate
