#pragma once

#include "tests/window/rig/window_rig.h"

namespace classmate::test {

/// Takes a new learner through every page and its important states.
class Tour : public WindowRig {
public:
    /// Called at each stop, and again for each further screenful of a page that scrolls.
    using Visit = std::function<void(const QString& stop, QWidget& window)>;

    Tour(const QString& language, const Appearance& appearance, QSize size);
    Tour(const Tour&) = delete;
    Tour& operator=(const Tour&) = delete;
    Tour(Tour&&) = delete;
    Tour& operator=(Tour&&) = delete;
    ~Tour();

    void run(const Visit& visit);
    void runThroughCourse(const Visit& visit);

private:
    void open(QSize size);
    void learn();
    void play();
    void games();
    void analyse();
    void ownLessons();
    void puzzles();
    void openings();
    void solve();
    void classroom();
    void homework();
    void present();
    void rest();
    void roster();
    void trouble();
    /// `cover` is a sheet that lies over the whole window.
    void stop(const QString& name, QWidget* cover = nullptr);
    void waitForCoach() const;

    Visit visit_;
};

} // namespace classmate::test
