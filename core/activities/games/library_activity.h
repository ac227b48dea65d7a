#pragma once

#include "core/activities/games/import_queue.h"
#include "core/activities/games/player_names.h"
#include "core/activities/notice.h"
#include "core/library/game_entries.h"

namespace classmate {

/// The list of games: what it is filtered by, what comes into it, and what leaves it.
class LibraryActivity : public QObject {
    Q_OBJECT

public:
    /// What was last done, shown above the list.
    struct Message {
        QString text;
        bool isProblem = false;
        /// Such as the games of a file that were refused.
        QStringList details;
        std::vector<Notice::Offer> offers;
        /// The one that a file was read in, if it was not Unicode. `reimport` takes another.
        QByteArray encoding;
    };

    LibraryActivity(DataFolder folder, const Profiles& profiles);

    /// Looks for changes in the game files, and then lists again.
    void reindex();
    void setFilter(const GameFilter& filter);

    /// One of the profile's own files is only opened. Any other is imported, and opened if it holds one game.
    void openFile(const QString& path);
    void importText(const QString& text);
    /// A game that has been mended joins the collection that it was meant for, and opens.
    void importCorrected(const Game& game);
    /// Reads the last file again, in that encoding. The games that came from it before go to the bin, unless
    /// they have new notes.
    void reimport(const QByteArray& encoding);

    /// To the bin, with an offer to undo it.
    void remove(const std::vector<GameId>& games);
    void restore(const std::vector<GameId>& games);
    /// Asks first.
    void eraseListed();
    void exportListed(const QString& path);
    void tell(Message message);

    [[nodiscard]] const GameFilter& filter() const { return filter_; }
    [[nodiscard]] const FilterChoices& choices() const { return choices_; }
    [[nodiscard]] const std::vector<GameId>& games() const { return games_; }
    /// Valid until the next call.
    [[nodiscard]] const GameEntry& entryAt(int row) const;
    /// After how many half-moves the game first has the position that is searched for. 0 without one.
    [[nodiscard]] std::size_t pliesToSought(GameId id) const;
    /// False until the list is that of the present filter and files.
    [[nodiscard]] bool isUpToDate() const { return isUpToDate_; }
    /// Whether an import, an export or a deletion is under way.
    [[nodiscard]] bool isBusy() const { return imports_.progress() || !chores_.empty(); }
    [[nodiscard]] const Message& message() const { return message_; }
    [[nodiscard]] ImportQueue& imports() { return imports_; }
    [[nodiscard]] PlayerNames& names() { return names_; }
    [[nodiscard]] const PlayerNames& names() const { return names_; }

signals:
    void listed();
    /// Games may have come or gone.
    void gamesChanged();
    void messageChanged();
    /// That played game's file is about to go to the bin, so it must not be written again.
    void removing(const QString& path);
    /// A game of the last import has a bad move.
    void correctionWanted(const classmate::ReadError& fault);
    void openWanted(classmate::GameId id);

private:
    using Chore = std::function<Message(Library&, const std::stop_token&)>;

    void list();
    void offerCorrection();
    void receive(const ImportQueue::Source& source, const ImportReport& report, bool isLast);
    /// Chores run one after another, and none is dropped. Each ends with its message and a new list.
    void addChore(Chore chore, std::function<void()> then = {});
    void startChore();

    DataFolder folder_;
    GameFilter filter_;
    FilterChoices choices_;
    std::vector<GameId> games_;
    mutable GameEntries entries_{folder_};
    bool needsIndex_ = true;
    bool isUpToDate_ = false;
    Message message_;
    /// Of the files that were given together.
    std::optional<Message> importsSoFar_;
    ImportQueue::Source lastSource_;
    ImportReport lastReport_;
    /// The games with a bad move that have not been opened yet, each with its collection.
    std::deque<std::pair<QString, ReadError>> mendable_;
    QString mendedCollection_;
    std::deque<std::pair<Chore, std::function<void()>>> chores_;
    PlayerNames names_;
    ImportQueue imports_;
    Worker lister_;
    Worker opener_;
    Worker choreWorker_;
};

} // namespace classmate
