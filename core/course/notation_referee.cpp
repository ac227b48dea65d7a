#include "core/course/rulings.h"
#include "core/text/move_names.h"
#include "core/wording/events.h"

namespace classmate::course {
namespace {

class NotationReferee final : public Referee {
public:
    explicit NotationReferee(const Exercise& exercise)
        : line_(exercise.solution), writing_(isOneOf<Write>(exercise.goal)) {}

    [[nodiscard]] Ruling rule(const Play& play, Move move, const Means& /*means*/) const override {
        const std::size_t ply = play.moves().size();
        const Explanation played{Words::tr("That is %1").arg(nameOfMove(play.now(), move)),
                                 describeMove(play.now(), move)};
        if (move != line_[ply]) {
            const QString wanted =
                writing_ ? Words::tr("The arrow shows another move.")
                         : Words::tr("The move to play is %1.").arg(nameOfMove(play.now(), line_[ply]));
            return wrong({played.title, played.sentence + ' ' + wanted});
        }
        return ply + 1 == line_.size() ? solved(played) : goesOn(line_[ply + 1]);
    }

    [[nodiscard]] std::optional<Move> advise(const Play& play, const Means& /*means*/) const override {
        return line_[play.moves().size()];
    }

    [[nodiscard]] std::optional<Explanation> metByReply(const Play& play,
                                                        const std::stop_token& /*stop*/) const override {
        if (play.moves().size() < line_.size()) {
            return std::nullopt;
        }
        return Explanation{Words::tr("Every move was right")};
    }

    [[nodiscard]] QString status(const Play& play, const std::stop_token& /*stop*/) const override {
        const std::size_t ply = play.moves().size();
        return writing_ || ply >= line_.size() ? QString()
                                               : Words::tr("Play %1").arg(nameOfMove(play.now(), line_[ply]));
    }

private:
    std::vector<Move> line_;
    bool writing_;
};

} // namespace

std::unique_ptr<Referee> notationReferee(const Exercise& exercise) {
    return std::make_unique<NotationReferee>(exercise);
}

} // namespace classmate::course
