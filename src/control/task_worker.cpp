#include "control/task_worker.h"

namespace gridfire::control {

void TaskWorker::answerRequest()
{
    const auto request = requests_.take();
    if (!request || request->stop.stop_requested())
        return;
    replies_.put({request->id, request->work(request->stop)});
    emit replied();
}

} // namespace gridfire::control
