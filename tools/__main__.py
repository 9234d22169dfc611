from tools import bundle, native

native.build_in_place()
bundle.build()
