"""The event loop of a case that has top-level `await`."""

import asyncio
import contextvars
from collections.abc import Coroutine
from typing import Any

import benchbook_children


class EventLoop:
    """One loop for all parts of a case. It runs only during a part that has top-level `await`."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.loop = asyncio.new_event_loop()
        asyncio.set_event_loop(self.loop)
        if not job["run"]:
            self.loop.set_exception_handler(self.report_task_error)

    def report_task_error(self, _: object, context: dict[str, Any]) -> None:
        if error := context.get("exception"):
            benchbook_children.report_error(error, self.job, "a task")

    def run_coroutine(self, coroutine: Coroutine[Any, Any, Any]) -> Any:
        async def await_with_context() -> tuple[Any, contextvars.Context]:
            return await coroutine, contextvars.copy_context()

        result, context = self.loop.run_until_complete(await_with_context())
        # A task has a copy of the context variables, such as the precision of `decimal`.
        for variable, value in context.items():
            variable.set(value)
        return result

    def cancel_tasks(self) -> None:
        """Ends the remaining tasks and asynchronous generators, as `asyncio.run` does."""
        tasks = asyncio.all_tasks(self.loop)
        for task in tasks:
            task.cancel()
        if tasks:
            self.loop.run_until_complete(asyncio.wait(tasks))
        self.loop.run_until_complete(self.loop.shutdown_asyncgens())
