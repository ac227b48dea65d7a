#pragma once

#include "core/session/data_keeper.h"
#include "core/session/router.h"
#include "core/session/sitting.h"

#include <map>

namespace classmate {

class AnalysisBoard;
class BackgroundReview;
class ClassActivity;
class EngineSetup;
class ExplorerActivity;
class HomeworkDesk;
class HomeworkGuide;
class LearnActivity;
class LessonEditor;
class LibraryActivity;
class MyOpenings;
class MyHomework;
class OpeningsActivity;
class PlayActivity;
class PlayCoach;
class Presenter;
class ProfileKeeper;
class PuzzleActivity;
class Reception;
class ReviewActivity;
class RosterActivity;
class SolveActivity;
class TodayActivity;

/// The whole application without a widget: the stores, the controllers, and where the person is.
/// The window and the command line are views of it. Each controller is made when it is first asked for.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const QString& dataFolder, Environment environment = {});
    ~Session() override;

    void go(const Destination& destination) { router_.go(destination); }
    [[nodiscard]] Page page() const { return router_.page(); }
    [[nodiscard]] ClassView classView() const { return router_.classView(); }
    /// The presentation covers the page, until it is left or the person goes elsewhere.
    [[nodiscard]] bool isPresenting() const;

    /// Saves all that is waiting, in the data folder or else in the spare one. False if neither takes it.
    bool saveAll();

    [[nodiscard]] const Environment& environment() const { return environment_; }
    [[nodiscard]] DataKeeper& data() { return data_; }
    [[nodiscard]] Router& router() { return router_; }
    [[nodiscard]] Sitting& sitting() { return sitting_; }
    [[nodiscard]] Settings& settings() { return data_.settings(); }
    [[nodiscard]] Profiles& profiles() { return data_.profiles(); }

    TodayActivity& today();
    PlayActivity& play();
    PlayCoach& coach();
    LibraryActivity& library();
    ReviewActivity& review();
    AnalysisBoard& analysis();
    BackgroundReview& backgroundReview();
    /// Each page has its own, with its own position and choice of games.
    ExplorerActivity& explorer(Page page);
    MyOpenings& myOpenings();
    LearnActivity& learn();
    LessonEditor& lessonEditor();
    PuzzleActivity& puzzles();
    OpeningsActivity& openings();
    SolveActivity& solve();
    HomeworkDesk& homeworkDesk();
    MyHomework& myHomework();
    HomeworkGuide& homeworkGuide();
    ClassActivity& classroom();
    Presenter& presenter();
    /// One adds engines, and one adjusts the engine that is open, so that neither cuts the other short.
    EngineSetup& engines();
    EngineSetup& engineOptions();
    ProfileKeeper& profileKeeper();
    RosterActivity& roster();
    Reception& reception();

signals:
    void presentingChanged();

private:
    /// Makes and wires it, if that has not been done.
    template <typename Controller, typename... Parts>
    Controller& made(std::unique_ptr<Controller>& controller, Parts&&... parts);
    [[nodiscard]] bool isSomeoneWaiting();

    Environment environment_;
    DataKeeper data_;
    Router router_{*this};
    /// Before the controllers, so that they find the new learner's settings when they hear of a switch.
    Sitting sitting_{*this};

    std::map<Page, std::unique_ptr<ExplorerActivity>> explorers_;
    std::unique_ptr<MyOpenings> myOpenings_;
    std::unique_ptr<HomeworkDesk> homeworkDesk_;
    std::unique_ptr<MyHomework> myHomework_;
    std::unique_ptr<HomeworkGuide> homeworkGuide_;
    std::unique_ptr<TodayActivity> today_;
    std::unique_ptr<PlayActivity> play_;
    std::unique_ptr<PlayCoach> coach_;
    std::unique_ptr<LibraryActivity> library_;
    std::unique_ptr<ReviewActivity> review_;
    std::unique_ptr<AnalysisBoard> analysis_;
    std::unique_ptr<BackgroundReview> backgroundReview_;
    std::unique_ptr<LearnActivity> learn_;
    std::unique_ptr<LessonEditor> lessonEditor_;
    std::unique_ptr<PuzzleActivity> puzzles_;
    std::unique_ptr<OpeningsActivity> openings_;
    std::unique_ptr<SolveActivity> solve_;
    std::unique_ptr<ClassActivity> classroom_;
    std::unique_ptr<Presenter> presenter_;
    std::unique_ptr<EngineSetup> engines_;
    std::unique_ptr<EngineSetup> engineOptions_;
    std::unique_ptr<ProfileKeeper> profileKeeper_;
    std::unique_ptr<RosterActivity> roster_;
    std::unique_ptr<Reception> reception_;
};

} // namespace classmate
