;; The way to a hash table that several Workers share. Stable Rust cannot build a module whose own
;; memory is shared, so the engine calls these.
(module
  (import "table" "memory" (memory 1 16384 shared))
  (func (export "load") (param $address i32) (result v128)
    (v128.load (local.get $address)))
  (func (export "store") (param $address i32) (param $word i64)
    (i64.store (local.get $address) (local.get $word))))
