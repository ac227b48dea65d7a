#include "core/activities/worker.h"

namespace classmate {

void Worker::Job::wait(std::chrono::milliseconds time) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop_, time, [] { return false; });
}

void Worker::Job::reply(std::function<void()> answer) const {
    {
        const std::scoped_lock lock(worker_->mutex_);
        worker_->answers_.push_back({stop_, std::move(answer)});
    }
    emit worker_->answered(QPrivateSignal());
}

Worker::Worker(std::function<void()> cleanUp)
    : thread_([this, cleanUp = std::move(cleanUp)](const std::stop_token& closing) {
          while (const auto next = waitForWork(closing)) {
              if (const auto& [work, job] = *next; !job.stop().stop_requested()) {
                  work(job);
              }
          }
          if (cleanUp) {
              cleanUp();
          }
      }) {
    connect(this, &Worker::answered, this, &Worker::deliverNextAnswer, Qt::QueuedConnection);
}

Worker::~Worker() {
    cancel();
}

void Worker::start(Work work) {
    cancel();
    current_ = std::stop_source();
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(std::move(work), Job(*this, current_.get_token()));
    wakeUp_.notify_one();
}

std::optional<std::pair<Worker::Work, Worker::Job>> Worker::waitForWork(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    wakeUp_.wait(lock, closing, [this] { return waiting_.has_value(); });
    return std::exchange(waiting_, std::nullopt);
}

void Worker::deliverNextAnswer() {
    std::unique_lock lock(mutex_);
    const Answer answer = std::move(answers_.front());
    answers_.pop_front();
    lock.unlock();
    if (!answer.stop.stop_requested()) {
        answer.deliver();
    }
}

} // namespace classmate
