#include "app/devtools/network/training.h"

#include "app/devtools/network/trainee.h"

#include <QDataStream>
#include <QFile>
#include <QSaveFile>

namespace classmate::devtools {
namespace {

/// The share of the training after which each king region has its own weights.
constexpr double regionsPartAt = 0.5;

/// Rises quickly, while Adam learns the size of each gradient, and then falls to nothing.
float rateAt(double progress) {
    return static_cast<float>(0.006 * std::min(progress * 100, 1 - progress));
}

tl::expected<std::vector<Sample>, QString> readSamples(const QString& path, std::size_t fewest) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::make_unexpected(QString("%1: %2").arg(path, file.errorString()));
    }
    std::vector<Sample> samples(file.size() / sizeof(Sample));
    const qint64 size = std::ssize(samples) * qint64{sizeof(Sample)};
    if (file.read(reinterpret_cast<char*>(samples.data()), size) != size ||
        !std::ranges::all_of(samples, &Sample::isValid)) {
        return tl::make_unexpected(QString("%1 is not a file of samples").arg(path));
    }
    if (samples.size() < fewest) {
        return tl::make_unexpected(
            QString("%1 has fewer than %2 samples").arg(path, QString::number(fewest)));
    }
    return samples;
}

/// Unlike std::shuffle, the same with every compiler.
void shuffle(std::span<Sample> samples, Random& random) {
    for (std::size_t left = samples.size(); left > 1; --left) {
        std::swap(samples[left - 1], samples[random.below(left)]);
    }
}

Trainee fit(std::span<Sample> samples, const TrainingOptions& options, std::ostream& log) {
    const auto unseen = samples.last(samples.size() / 100);
    const auto seen = samples.first(samples.size() - unseen.size());
    const std::size_t batchSize = options.batchSize;
    const std::size_t batches = seen.size() / batchSize;
    Random random(options.seed);
    Trainee trainee(random);
    for (int epoch = 0; epoch < options.epochs; ++epoch) {
        shuffle(seen, random);
        for (std::size_t batch = 0; batch < batches; ++batch) {
            const double progress =
                (epoch + (static_cast<double>(batch + 1) / static_cast<double>(batches))) / options.epochs;
            if (progress >= regionsPartAt) {
                trainee.separateKingRegions();
            }
            trainee.learn(seen.subspan(batch * batchSize, batchSize), rateAt(progress));
        }
        log << "epoch " << epoch + 1 << ": loss " << trainee.lossOn(seen.first(unseen.size())) << ", unseen "
            << trainee.lossOn(unseen) << '\n'
            << std::flush;
    }
    return trainee;
}

} // namespace

tl::expected<void, QString> trainNetwork(const TrainingOptions& options, std::ostream& log) {
    auto samples = readSamples(options.samplesFile, 2 * options.batchSize);
    if (!samples) {
        return tl::make_unexpected(samples.error());
    }
    QSaveFile file(options.weightsFile);
    if (file.open(QIODevice::WriteOnly)) {
        QDataStream stream(&file);
        stream.setByteOrder(QDataStream::LittleEndian);
        for (const std::int16_t weight : fit(*samples, options, log).weights()) {
            stream << weight;
        }
        if (file.commit()) {
            return {};
        }
    }
    return tl::make_unexpected(QString("%1: %2").arg(options.weightsFile, file.errorString()));
}

} // namespace classmate::devtools
