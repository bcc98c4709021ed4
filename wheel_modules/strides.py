"""Keeps a fused network from computing pixels that no layer reads. Added by mxforge.

A 1 x 1 convolution with a stride of 2 reads a quarter of its input, as in each stage of ResNet v1.
If nothing else reads that input, the layers before can take the stride instead. The edits in
data/speed.yaml call it. It runs on Python 3.7 and up.
"""

import json
import math
import re

from .ndarray import CachedOp
from .symbol import load_json
from .symbol.numpy import _Symbol

_FUSED = "_sg_mkldnn_conv"
# These work on each pixel by itself. Any other setting, such as `quantized`, adds or merges inputs.
_PER_PIXEL = {"with_bn", "with_act", "with_sum", "with_postsum_act"}
_ALL = (1, 1)  # the stride that reads every pixel


def cached_op(symbol, flags):
    """In place of `CachedOp`. The block keeps `symbol`, so what it exports does not change."""
    text = symbol.tojson()
    graph = _FUSED in text and json.loads(text)
    if not graph or not move_strides(graph):
        return CachedOp(symbol, flags)
    lean = load_json(json.dumps(graph))
    op = _Lean(lean.as_np_ndarray() if isinstance(symbol, _Symbol) else lean, flags)
    op.whole = symbol, flags
    return op


class _Lean(CachedOp):
    whole = None

    def _register_op_hook(self, *args, **kwargs):
        """A hook reads every layer's output, so it gets the whole graph back."""
        if self.whole:
            other, self.whole = CachedOp(*self.whole), None
            self.handle, other.handle = other.handle, self.handle
        CachedOp._register_op_hook(self, *args, **kwargs)


def move_strides(graph):
    """Edits a symbol's JSON in place. Returns whether there was anything to save."""
    nodes = graph["nodes"]
    strides = _strides_of_outputs(graph)
    if set(strides) == {_ALL}:
        return False
    for node, stride in list(zip(nodes, strides)):  # noqa: B905
        settings = _convolution(node)
        if not settings:
            continue
        data, addend = node["inputs"][0], node["inputs"][-1]
        total = _each(int.__mul__, _pair(settings, "stride", 1), stride)
        settings["stride"] = str(_each(int.__floordiv__, total, strides[data[0]]))
        if _has_sum(node) and strides[addend[0]] != stride:
            left = _each(int.__floordiv__, stride, strides[addend[0]])
            node["inputs"][-1] = [len(nodes), 0, 0]
            nodes.append(_subsample("addend_of_" + node["name"], addend, left))
    del graph["node_row_ptr"]  # out of date, and MXNet works it out again
    return True


def _strides_of_outputs(graph):
    """For each node, the widest stride that still gives its readers all that they read."""
    nodes = graph["nodes"]
    strides = [(0, 0)] * len(nodes)  # no reader yet: gcd(0, n) is n
    for head in graph["heads"]:
        strides[head[0]] = _ALL
    for index, node in reversed(list(enumerate(nodes))):
        reads = [_ALL] * len(node["inputs"])
        settings = _convolution(node)
        if not settings:
            strides[index] = _ALL
        elif _pair(settings, "kernel", 1) == (1, 1) and _pair(settings, "pad", 0) == (0, 0):
            reads[0] = _each(int.__mul__, _pair(settings, "stride", 1), strides[index])
        if settings and _has_sum(node):
            reads[-1] = strides[index]
        for source, stride in zip(node["inputs"], reads):  # noqa: B905
            strides[source[0]] = _each(math.gcd, strides[source[0]], stride)
    return strides


def _convolution(node):
    """The settings of a fused 2-D convolution whose stride can be changed, or else None."""
    if node["op"] != _FUSED or not _PER_PIXEL.issuperset(node.get("attrs", ())):
        return None
    inner = node["subgraphs"][0]["nodes"]
    settings = next(each["attrs"] for each in inner if each["op"] == "Convolution")
    channels_first = settings.get("layout", "None") in ("None", "NCHW")
    return settings if channels_first and len(_pair(settings, "kernel", 1)) == 2 else None


def _has_sum(node):
    return node.get("attrs", {}).get("with_sum") == "true"


def _subsample(name, source, stride):
    # The average of one pixel is that pixel.
    settings = {"kernel": "(1, 1)", "pool_type": "avg", "stride": str(stride)}
    return {"op": "Pooling", "name": name, "attrs": settings, "inputs": [source]}


def _pair(settings, name, default):
    return tuple(map(int, re.findall(r"\d+", settings.get(name, "")))) or (default, default)


def _each(function, one, other):
    return tuple(map(function, one, other))
