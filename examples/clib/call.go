package main

// #cgo unix LDFLAGS: -pthread
// #include "call.h"
import "C"

var library engines

//export soulsCarryOut
func soulsCarryOut(c *C.call) {
	h, input := handle(c.engine), C.GoString(c.input)
	switch c.operation {
	case C.OPEN:
		opened, err := library.open(input)
		c.engine = C.uint64_t(opened)
		if err != nil {
			c.output = C.CString(err.Error())
		}
	case C.REQUEST:
		c.output = toC(library.request(h, asJudge, input))
	case C.REQUEST_AS:
		c.output = toC(library.request(h, asSeat(C.GoString(c.match), int(c.seat)), input))
	case C.CANCEL:
		library.cancel(h)
	case C.CLOSE:
		library.close(h)
	}
}

func toC(reply []byte) *C.char {
	if reply == nil {
		return nil
	}
	return C.CString(string(reply))
}
