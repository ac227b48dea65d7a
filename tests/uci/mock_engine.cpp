// An engine that goes wrong in the way that its argument names. With none, it always plays e2e4.

#include <chrono>
#include <iostream>
#include <string>
#include <thread>

namespace {

void answer(const std::string& line) {
    std::cout << line << "\r\n" << std::flush;
}

void freeze() {
    std::this_thread::sleep_for(std::chrono::seconds(60));
}

void search(const std::string& fault) {
    if (fault == "freezes") {
        freeze();
    }
    const std::string filler(4000, 'x');
    while ((fault == "floods" || fault == "floods-one-line") && std::cout) {
        std::cout << "info string " << filler << (fault == "floods" ? "\n" : "");
    }
    for (int line = 0; fault == "floods-errors" && line < 2000; ++line) {
        std::cerr << filler;
    }
    while (fault == "chatters" && std::cout) {
        answer("info nodes 1");
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    answer("info depth 3 score cp 25 nodes 100 pv e2e4 e7e5");
    if (fault != "waits-for-stop") {
        answer(fault == "cheats" ? "bestmove e2e5" : "bestmove e2e4 ponder e7e5");
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::string fault = argc > 1 ? argv[1] : "";
    for (std::string line; fault != "exits" && std::getline(std::cin, line) && line != "quit";) {
        if (line == "uci" && fault != "mute") {
            answer("Welcome!\nid name Mock  Engine 1\noption name Skill Level type spin\nuciok");
        } else if (line == "isready" && fault != "never-ready") {
            answer("readyok");
        } else if (line == "stop" && fault == "waits-for-stop") {
            answer("bestmove e2e4");
        } else if (line.starts_with("go") && fault == "crashes") {
            return 1;
        } else if (line.starts_with("go")) {
            search(fault);
        }
    }
}
