"""A fused network gives the unfused one's results, wherever its strides are.

strides.py COUNT, the number of random networks.
"""

import json
import random
import sys
from pathlib import Path

import mxnet as mx
import numpy as np
from mxnet import _mxforge_strides
from mxnet.gluon import nn

STATIC = {"static_alloc": True, "static_shape": True}


def layer(kernel=1, stride=1, pad=None, dilation=1, groups=1, norm=True, relu=True):
    pad = (kernel // 2) * dilation if pad is None else pad
    layers = nn.HybridSequential()
    layers.add(nn.Conv2D(16, kernel, stride, pad, dilation, groups, use_bias=not norm))
    if norm:
        spread = mx.init.Uniform(0.5)
        layers.add(nn.BatchNorm(beta_initializer=spread, running_mean_initializer=spread))
    if relu:
        layers.add(nn.Activation("relu"))
    return layers


def chain(*layers):
    net = nn.HybridSequential()
    net.add(*layers)
    return net


class Residual(nn.HybridBlock):
    def __init__(self, body, shortcut=None):
        super().__init__()
        self.body, self.shortcut = body, shortcut

    def hybrid_forward(self, F, x):
        return F.Activation(self.body(x) + (self.shortcut(x) if self.shortcut else x), "relu")


class Outputs(nn.HybridBlock):
    """Returns the outputs of some layers on the way, as a detector's backbone does."""

    def __init__(self, layers, taken):
        super().__init__()
        self.layers, self.taken = chain(*layers), taken

    def hybrid_forward(self, F, x):
        outputs = []
        for each in self.layers:
            x = each(x)
            outputs.append(x)
        return [outputs[index] for index in self.taken]


def random_network(rng):
    def any_layer(stride, **given):
        options = {"kernel": rng.choice([1, 1, 1, 3]), "dilation": rng.choice([1, 1, 2])}
        options.update(groups=rng.choice([1, 1, 2, 16]), norm=rng.random() < 0.7, **given)
        return layer(stride=stride, **options)

    def block():
        stride, kind = rng.choice([1, 1, 2, 2, 3, (1, 2), (2, 1)]), rng.randrange(8)
        if kind == 0:
            return rng.choice([nn.MaxPool2D(3, 1, 1), layer(stride=stride, pad=1)])
        if kind < 3:
            return any_layer(stride)
        if kind < 5:
            return Residual(
                chain(*[any_layer(1) for _ in range(rng.randrange(2))], any_layer(1, relu=False))
            )
        body = chain(any_layer(stride), any_layer(1, relu=False))
        return Residual(body, layer(stride=stride, relu=False))

    layers = [block() for _ in range(rng.randint(2, 5))]
    return Outputs(layers, sorted({rng.choice([-1, -1, -1, 0, -2]), -1}))


def is_lean(net):
    return isinstance(net._cached_op, _mxforge_strides._Lean)


def assert_same(found, expected):
    for ours, theirs in zip(found, expected):  # noqa: B905
        assert ours.shape == theirs.shape
        np.testing.assert_allclose(ours.asnumpy(), theirs.asnumpy(), rtol=1e-4, atol=1e-4)


def picture(rng):
    return mx.nd.random.normal(
        shape=(rng.randint(1, 2), 16, rng.randint(5, 20), rng.randint(5, 20))
    )


lean = 0
for seed in range(int(sys.argv[1])):
    print("seed", seed, flush=True)
    rng = random.Random(seed)
    mx.random.seed(seed)
    net, first = random_network(rng), picture(rng)
    net.initialize(mx.init.Xavier())
    inputs = [first, -first, picture(rng)]
    expected = [net(x) for x in inputs]
    net.optimize_for(first, backend="MKLDNN", **rng.choice([{}, STATIC]))
    lean += is_lean(net)
    for x, outputs in zip(inputs, expected):  # noqa: B905
        assert_same(net(x), outputs)
print(lean, "were made lean")
assert int(sys.argv[1]) / 4 < lean < int(sys.argv[1])

# The end of one stage of ResNet v1, and the start of the next.
last = Residual(chain(layer(), layer(3), layer(relu=False)))
following = Residual(chain(layer(stride=2), layer(3, relu=False)), layer(stride=2, relu=False))
net, x = chain(layer(3), last, following), mx.nd.random.normal(shape=(1, 16, 9, 8))
net.initialize(mx.init.Xavier())
expected = net(x)
net.optimize_for(x, backend="MKLDNN", **STATIC)
assert is_lean(net)
assert_same([net(x)], [expected])


def sizes(symbol):
    """The height and width that each fused convolution computes."""
    inner = symbol.get_internals()
    shapes = dict(zip(inner.list_outputs(), inner.infer_shape(data=x.shape)[1]))  # noqa: B905
    return [shape[2:] for name, shape in shapes.items() if name.startswith("sg_mkldnn_conv")]


# What is exported still computes every pixel, and is made lean again when it is imported.
net.export("fused")
graph = json.loads(Path("fused-symbol.json").read_text())
assert sizes(mx.sym.load("fused-symbol.json")) == [(9, 8)] * 4 + [(5, 4)] * 3
assert _mxforge_strides.move_strides(graph)
imported = mx.gluon.SymbolBlock.imports("fused-symbol.json", "data", "fused-0000.params")
assert_same([imported(x)], [expected])
assert is_lean(imported)
assert sizes(mx.sym.load_json(json.dumps(graph))) == [(9, 8)] * 2 + [(5, 4)] * 5

# A hook sees whole outputs, even if it comes after the first run.
net.optimize_for(x, backend="MKLDNN")
net(x)
seen = {}


def hook(name, operator, handle):
    array = mx.nd.NDArray(mx.base.NDArrayHandle(handle), writable=False)
    seen[name] = array.shape[2:]


net.register_op_hook(hook)
for _ in range(2):
    assert_same([net(x)], [expected])
assert list(seen.values()) == [(9, 8)] * 4 + [(5, 4)] * 3, seen

# A block of mx.np's arrays still returns one.
mx.npx.set_np()
net, x = chain(layer(3), layer(stride=2)), x.as_np_ndarray()
net.initialize(mx.init.Xavier())
expected = net(x)
net.optimize_for(x, backend="MKLDNN")
assert is_lean(net) and isinstance(net(x), mx.np.ndarray)
assert_same([net(x)], [expected])
