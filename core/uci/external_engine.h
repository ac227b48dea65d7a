#pragma once

#include "core/engine/report.h"
#include "core/opponents/opponent.h"

#include <QStringList>

#include <functional>
#include <memory>

class QDeadlineTimer;

namespace classmate {

namespace uci {
class EngineProcess;
} // namespace uci

/// How long an outside engine may take to answer.
struct EnginePatience {
    std::chrono::milliseconds start{10'000};
    /// For "isready", and for the first word of a search with no time limit.
    std::chrono::milliseconds ping{10'000};
    /// Past its time, before it is told to stop, and again for its move after that.
    std::chrono::milliseconds stop{2'000};
    /// Between two lines of a search with no time limit.
    std::chrono::milliseconds silence{120'000};
};

struct EngineProgram {
    QString path;
    QStringList arguments;
    /// Names and values.
    std::vector<std::pair<std::string, std::string>> options;
    /// For each move that it chooses. With none and no clock, it thinks for a second.
    SearchLimits limits;
    EnginePatience patience;
};

/// A UCI engine. Create, use and destroy it on one thread, which needs no event loop. It starts when it
/// is first needed, is closed when it fails, and starts afresh at the next call.
class ExternalEngine : public Opponent {
public:
    using Listener = std::function<void(const SearchReport&)>;

    explicit ExternalEngine(EngineProgram program);
    explicit ExternalEngine(const QString& path) : ExternalEngine(EngineProgram{path}) {}
    ~ExternalEngine() override;

    Readiness prepare(const std::stop_token& stop) override;
    ChoiceResult choose(const History& history, std::optional<ClockState> clock,
                        std::stop_token stop) override;

    /// Like `Engine::search`: a stop gives what is known by then, which may be no line at all.
    tl::expected<SearchReport, OpponentFailure> analyse(const History& history, const SearchLimits& limits,
                                                        const std::stop_token& stop = {},
                                                        const Listener& onProgress = {});

    /// What it calls itself, or else its file's name. Known once it has been prepared.
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    using Answer = tl::expected<std::string, OpponentFailure>;
    using LineListener = std::function<void(const std::string&)>;

    Readiness launch(const std::stop_token& stop);
    Readiness setOptions();
    void learnFrom(const std::string& line);
    Answer search(const History& history, const SearchLimits& limits, const std::stop_token& stop,
                  const LineListener& onLine);
    Answer await(std::string_view word, const QDeadlineTimer& deadline, const std::stop_token& stop,
                 const LineListener& onLine = {});

    EngineProgram program_;
    std::unique_ptr<uci::EngineProcess> process_;
    std::string name_;
    std::vector<std::string> optionNames_;
    int lines_ = 1;
    /// A search was stopped, and its move has yet to be read.
    bool owesMove_ = false;
};

/// Starts the program, and gives its name if it is a UCI engine.
tl::expected<std::string, OpponentFailure> probeEngine(const QString& path, const std::stop_token& stop = {});

/// The path of a program on the PATH, or where Debian keeps its games. A path is returned as it is.
QString locateEngine(const QString& nameOrPath);

} // namespace classmate
