#pragma once

#include "control/mailbox.h"
#include "control/task.h"

#include <QObject>

#include <cstdint>

namespace gridfire::control {

enum class RequestId : std::uint64_t {};

/// Lives on an TaskThread and answers its requests, one at a time.
class TaskWorker : public QObject {
    Q_OBJECT

public:
    struct Request {
        RequestId id;
        std::stop_token stop;
        Task::Work work;
    };

    struct Reply {
        RequestId id;
        std::any answer;
    };

    TaskWorker(Mailbox<Request>& requests, Mailbox<Reply>& replies) : requests_(requests), replies_(replies)
    {
    }

    void answerRequest();

signals:
    void replied();

private:
    Mailbox<Request>& requests_;
    Mailbox<Reply>& replies_;
};

} // namespace gridfire::control
