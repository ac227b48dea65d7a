#include "core/human/intuition.h"

#include "core/human/weights_file.h"

#include <numeric>

namespace classmate::human {
namespace {

template <std::size_t Size>
void rectify(std::array<float, Size>& values) {
    for (float& value : values) {
        value = std::max(value, 0.0F);
    }
}

} // namespace

const Intuition& Intuition::fitted() {
    static const Intuition intuition = [] {
        Intuition loaded;
        unpackWeights(intuitionFile(), loaded.rows());
        return loaded;
    }();
    return intuition;
}

std::vector<Intuition::Response> Intuition::respond(const Sight& sight, float skill) const {
    const auto withCues = [&](Wide sums, std::span<const CueIndex> cues) {
        for (const CueIndex index : cues) {
            addScaled(sums, byCue[index], 1);
        }
        return sums;
    };
    Wide resting = firstBias;
    addScaled(resting, bySkill, skill);
    const Wide background = withCues(resting, sight.cuesOfPosition());

    std::vector<Response> responses(sight.moves().size());
    for (std::size_t move = 0; move < responses.size(); ++move) {
        Wide first = withCues(background, sight.cuesOfMove(move));
        for (std::size_t measure = 0; measure < byMeasure.size(); ++measure) {
            addScaled(first, byMeasure[measure], inputOf(sight.measuresOfMove(move)[measure]));
        }
        rectify(first);
        Narrow sums = secondBias;
        for (std::size_t unit = 0; unit < wide; ++unit) {
            addScaled(sums, second[unit], first[unit]);
        }
        rectify(sums);
        responses[move] = {first, sums, std::inner_product(sums.begin(), sums.end(), output.begin(), 0.0F)};
    }
    return responses;
}

std::vector<float> Intuition::appeals(const Sight& sight, const Observer& observer) const {
    const Sight noticed =
        sight.narrowedTo([&](CueIndex index) { return observer.notices(index); }, observer.isCareful);
    std::vector<float> values(sight.moves().size());
    std::ranges::transform(respond(noticed, observer.skill()), values.begin(), &Response::appeal);
    return values;
}

std::vector<std::span<float>> Intuition::rows() {
    std::vector<std::span<float>> all(byCue.begin(), byCue.end());
    all.insert(all.end(), byMeasure.begin(), byMeasure.end());
    all.insert(all.end(), second.begin(), second.end());
    all.insert(all.end(), {bySkill, firstBias, secondBias, output});
    return all;
}

} // namespace classmate::human
