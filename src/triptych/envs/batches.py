"""The action space of a vector of our environments, whose `sample()` draws legal actions."""

import gc
from collections.abc import Callable
from copy import deepcopy
from typing import Any
from weakref import ref

import numpy as np
from gymnasium.spaces import MultiDiscrete
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv
from gymnasium.vector.utils import batch_space

from triptych.envs.actions import MaskedDiscrete

_VECTORS = (SyncVectorEnv, AsyncVectorEnv)


class MaskedBatch(MultiDiscrete[np.int64]):
    """A vector's action space, whose `sample()` asks each environment which actions are legal.

    A copy that belongs to no vector gives 0 for each, which is always legal.
    """

    _vector: Callable[[], Any] | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is None and probability is None:
            if (vector := self._owner()) is None:
                return np.zeros(self.shape, self.dtype)
            mask = vector.call("action_masks")
        # Gymnasium wants a tuple, but `info["action_mask"]` is one array.
        return super().sample(tuple(mask) if isinstance(mask, np.ndarray) else mask, probability)

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_vector": None}

    def _owner(self) -> Any:
        """Find the vector whose space this is.

        Gymnasium builds the space from the first environment alone and offers no link back, and
        the other environments may be in other processes. So the vector is searched for, once.
        """
        if self._vector is None:
            vectors = (each for each in gc.get_objects() if issubclass(type(each), _VECTORS))
            owners = (each for each in vectors if getattr(each, "action_space", None) is self)
            self._vector = next(map(ref, owners), lambda: None)
        return self._vector()


@batch_space.register(MaskedDiscrete)
def _batch_masked(space: MaskedDiscrete, n: int = 1) -> MaskedBatch:
    return MaskedBatch(np.full(n, space.n), seed=deepcopy(space.np_random))
