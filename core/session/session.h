#pragma once

#include "core/activities/notice.h"
#include "core/session/data_keeper.h"
#include "core/session/router.h"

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
class LibraryWatch;
class MoveInput;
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

    /// For a person who sits down, which a command does not: takes up their language and their game.
    /// A `language` outranks the one in the settings, until that is changed.
    void attend(const QString& language = {});

    void go(const Destination& destination) { router_.go(destination); }
    [[nodiscard]] Page page() const { return router_.page(); }
    [[nodiscard]] ClassView classView() const { return router_.classView(); }
    /// While the day's plan has led to this page, the card's way on becomes Continue. At the end of a game,
    /// the card also tells where that left the repertoire.
    [[nodiscard]] Notice guided(Notice notice);
    /// Presents what is on show, with that side at the bottom of a game's board.
    void present(std::optional<Color> bottom = std::nullopt);
    /// The presentation covers the page, until it is left or the person goes elsewhere.
    [[nodiscard]] bool isPresenting() const;
    void answerWelcome(Experience experience);

    /// Saves all that is waiting, in the data folder or else in the spare one. False if neither takes it.
    bool saveAll();
    /// The same. If something would be lost, it says so and gives false, but only the first time.
    bool askToLeave();

    [[nodiscard]] const Environment& environment() const { return environment_; }
    [[nodiscard]] DataKeeper& data() { return data_; }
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
    /// Also if the page has stayed the same.
    void arrived();
    void presentingChanged();
    /// The controllers speak it already, and the views have to be made again.
    void languageChanged();

private:
    void followPage();
    void followStart();
    void countPractice(const MoveInput& input);
    void followGames(LibraryWatch& watch);
    void followProfile();
    void followLanguage();

    Environment environment_;
    DataKeeper data_;
    Router router_{*this};
    bool hasWarnedOfLoss_ = false;
    /// The setting as it was last seen.
    QString language_;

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
