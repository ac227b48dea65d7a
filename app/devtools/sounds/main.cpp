// Writes the sounds in resources/sounds. Each is a few struck notes: sine partials that die away.

#include <cmath>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <numbers>
#include <vector>

namespace {

constexpr int sampleRate = 44'100;

struct Partial {
    /// Of the note's pitch.
    double ratio;
    double loudness;
    /// In seconds, to about a third.
    double decay;
};

using Timbre = std::vector<Partial>;

struct Note {
    double start;
    double pitch;
    double loudness;
    Timbre timbre;
};

struct Sound {
    const char* name;
    double seconds;
    std::vector<Note> notes;
};

std::vector<Sound> allSounds() {
    // Wood rings briefly, at ratios that are not whole numbers.
    const Timbre wood{{1, 1, 0.022}, {2.32, 0.55, 0.012}, {4.25, 0.3, 0.007}, {6.63, 0.14, 0.004}};
    const Timbre bell{{1, 1, 0.13}, {2, 0.25, 0.08}, {3.01, 0.08, 0.04}};
    const Timbre felt{{1, 1, 0.06}, {2, 0.35, 0.04}, {3, 0.12, 0.025}};
    return {
        {"move", 0.14, {{0, 330, 0.3, wood}}},
        {"capture", 0.22, {{0, 520, 0.26, wood}, {0.065, 270, 0.36, wood}}},
        {"check", 0.6, {{0, 330, 0.26, wood}, {0.05, 880, 0.18, bell}}},
        {"refusal", 0.42, {{0, 233, 0.26, felt}, {0.12, 185, 0.26, felt}}},
        {"game-end",
         1.1,
         {{0, 523.25, 0.17, bell},
          {0.13, 659.26, 0.17, bell},
          {0.26, 783.99, 0.17, bell},
          {0.39, 1046.5, 0.17, bell}}},
    };
}

double amplitudeAt(const Sound& sound, double time) {
    // Starting and ending over a moment keeps a click out.
    constexpr double attack = 0.0015;
    constexpr double release = 0.04;
    double sum = 0;
    for (const Note& note : sound.notes) {
        const double age = std::fmax(0.0, time - note.start);
        for (const Partial& partial : note.timbre) {
            sum += note.loudness * partial.loudness * std::fmin(1.0, age / attack) *
                   std::exp(-age / partial.decay) *
                   std::sin(2 * std::numbers::pi * note.pitch * partial.ratio * age);
        }
    }
    return sum * std::fmin(1.0, std::fmax(0.0, sound.seconds - time) / release);
}

bool writeWave(const Sound& sound, const std::filesystem::path& path) {
    // QSoundEffect drops the last 180 ms of a sound.
    constexpr double silence = 0.2;
    const auto samples = static_cast<long>((sound.seconds + silence) * sampleRate);
    std::ofstream file(path, std::ios::binary);
    const auto put = [&file](long value, int bytes) {
        for (int byte = 0; byte < bytes; ++byte) {
            file.put(static_cast<char>(value >> (8 * byte)));
        }
    };
    file << "RIFF";
    put(36 + (2 * samples), 4);
    file << "WAVEfmt ";
    // The chunk's size; PCM; one channel; samples and bytes a second; bytes and bits a sample.
    for (const auto& [value, bytes] :
         {std::pair(16, 4), {1, 2}, {1, 2}, {sampleRate, 4}, {2 * sampleRate, 4}, {2, 2}, {16, 2}}) {
        put(value, bytes);
    }
    file << "data";
    put(2 * samples, 4);
    for (long sample = 0; sample < samples; ++sample) {
        put(std::lround(INT16_MAX * amplitudeAt(sound, static_cast<double>(sample) / sampleRate)), 2);
    }
    return file.flush().good();
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: classmate-sounds FOLDER\n";
        return 2;
    }
    for (const Sound& sound : allSounds()) {
        const auto path = std::filesystem::path(argv[1]) / (std::string(sound.name) + ".wav");
        if (!writeWave(sound, path)) {
            std::cerr << path.string() << " cannot be written.\n";
            return 1;
        }
    }
    return 0;
}
