#pragma once

#include "core/activities/games/import_queue.h"
#include "core/activities/notice.h"
#include "core/library/game_search.h"

#include <QCache>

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
    };

    explicit LibraryActivity(Library& library);

    /// Looks for changes in the game files, and then lists again.
    void reindex();
    void setFilter(const GameFilter& filter);

    /// A file of the games folder is only opened. Any other is imported, and opened if it holds one game.
    void openFile(const QString& path);
    void importText(const QString& text);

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
    /// False until the list is that of the present filter and files.
    [[nodiscard]] bool isUpToDate() const { return isUpToDate_; }
    /// Whether an import, an export or a deletion is under way.
    [[nodiscard]] bool isBusy() const { return imports_.progress() || !chores_.empty(); }
    [[nodiscard]] const Message& message() const { return message_; }
    [[nodiscard]] ImportQueue& imports() { return imports_; }

signals:
    void listed();
    void messageChanged();
    /// Games may be about to go to the bin, or come back. `rearranged` follows.
    void rearranging();
    /// Games may have gone to the bin, or come back.
    void rearranged();
    void openWanted(classmate::GameId id);

private:
    using Chore = std::function<Message(Library&, const std::stop_token&)>;

    void list();
    void receive(const QString& name, const ImportReport& report, bool isLast);
    /// Chores run one after another, and none is dropped. Each ends with its message and a new list.
    void addChore(Chore chore);
    void startChore();

    Library& library_;
    LibraryPlace place_;
    GameFilter filter_;
    FilterChoices choices_;
    std::vector<GameId> games_;
    mutable QCache<int, GameEntry> entries_{500};
    bool needsIndex_ = true;
    bool isUpToDate_ = false;
    Message message_;
    /// Of the files that were given together.
    std::optional<Message> importsSoFar_;
    std::deque<Chore> chores_;
    ImportQueue imports_;
    Worker lister_;
    Worker opener_;
    Worker choreWorker_;
};

} // namespace classmate
