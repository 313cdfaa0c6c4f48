#include "control/ai_worker.h"

namespace gridfire::control {

void AiWorker::answerRequest()
{
    const auto request = requests_.take();
    if (!request || request->stop.stop_requested())
        return;
    replies_.put({request->id, request->work(request->stop)});
    emit replied();
}

} // namespace gridfire::control
