#lang racket
;; Reads image expressions, and writes a line of JSON for each: what 2htdp/image made of it.
(require 2htdp/image lang/posn json net/base64)

(define-namespace-anchor here)
(define margin 8)
(define scratch (make-temporary-file "big-bang-~a.png"))

(define (png-on-paper image)
  (define (with-margins size) (+ margin size margin))
  (define paper
    (rectangle (with-margins (image-width image)) (with-margins (image-height image)) 'solid 'white))
  (save-image (place-image/align image margin margin 'left 'top paper) scratch)
  (bytes->string/utf-8 (base64-encode (file->bytes scratch) #"")))

(define (describe image)
  (define enlarged (scale 1000 image))
  (hasheq 'width (image-width image)
          'height (image-height image)
          'thousandths (list (image-width enlarged) (image-height enlarged) (image-baseline enlarged))
          'pinhole (if (pinhole-x image)
                       (map exact->inexact (list (pinhole-x image) (pinhole-y image)))
                       '())
          'png (png-on-paper image)))

(for ([expression (in-port read)])
  (write-json
   (with-handlers ([exn:fail? (λ (error) (hasheq 'refusal (exn-message error)))])
     (describe (eval expression (namespace-anchor->namespace here)))))
  (newline))
(delete-file scratch)
